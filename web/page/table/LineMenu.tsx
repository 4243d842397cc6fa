import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../text/text";
import { type Lines, lineAt, linesOf, spanOf } from "./places";
import type { Sheet } from "./sheet";
import type { Typing } from "./typing";

interface Props {
  sheet: Sheet;
  typing: Typing;
  lines: Lines;
  /** Its corner in the table's frame, in pixels. */
  left: number;
  top: number;
}

/** What can be done with the picked rows or columns: their roles first. */
export function LineMenu({ sheet, typing, lines, left, top }: Props): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const { side } = lines;
  const [first, count] = spanOf(lines);
  const { loaded } = sheet;
  const { view } = loaded;
  const shown = linesOf(view, side).filter((_, k) => {
    const at = loaded.window[side] + k;
    return at >= first && at < first + count;
  });
  // A new row is one of data, so it goes only beside another.
  const canAdd =
    sheet.canAdd(side) &&
    (side === "col" || [count - 1, count].some((k) => lineAt(loaded, side, first + k)?.role === "data"));
  const items = (): HTMLElement[] => [...(menu.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => {
    (items().find((item) => item.getAttribute("aria-checked") === "true") ?? items()[0])?.focus({
      preventScroll: true,
    });
    menu.current?.scrollIntoView({ block: "nearest" });
  }, [lines]);

  /** Closes the menu. After a tap the field stays out of focus, since it would bring up the keyboard. */
  const close = (): void => {
    sheet.picked.value = undefined;
    if (!typing.touch) typing.focus();
  };
  const choose = (action: () => Promise<void>) => (): void => {
    void action();
    close();
  };
  const add = (): void => {
    void sheet.add(side, first + count - 1);
    typing.focus();
  };
  const press = (event: KeyboardEvent): void => {
    const all = items();
    const at = all.indexOf(event.target as HTMLElement);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to !== undefined) all.at(to % all.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  };
  const leave = ({ relatedTarget }: FocusEvent): void => {
    if (sheet.picked.value === lines && !menu.current?.contains(relatedTarget as Node)) sheet.picked.value = undefined;
  };
  const title =
    count > 1
      ? t(`table.${side}s`, { n: count })
      : `${t(`table.${side}`)} ${lineAt(loaded, side, first)?.number ?? ""}`;
  return (
    <div
      ref={menu}
      id="line-menu"
      class="popup"
      role="menu"
      aria-label={title}
      style={{ "--left": `${left}px`, top: `${top}px` }}
      onKeyDown={press}
      onFocusOut={leave}
      // Safari gives a clicked button no focus, so the menu would close before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      <p aria-hidden="true">{title}</p>
      {view[`${side}Roles`].map((role) => (
        <button
          key={role}
          type="button"
          role="menuitemradio"
          value={role}
          aria-checked={shown.length > 0 && shown.every((line) => line.role === role)}
          onClick={choose(() => sheet.setRole(lines, role))}
        >
          {t(`become.${role}`)}
        </button>
      ))}
      {view.resizable && (
        <>
          <hr />
          {canAdd && (
            <button type="button" role="menuitem" value="add" onClick={add}>
              {t(`table.insert.${side}`)}
            </button>
          )}
          {count < view[`${side}s`] && (
            <button type="button" role="menuitem" value="remove" onClick={choose(() => sheet.remove(lines))}>
              {t("table.remove")}
            </button>
          )}
        </>
      )}
    </div>
  );
}
