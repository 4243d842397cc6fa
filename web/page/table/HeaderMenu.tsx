import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../text/text";
import { headerAt, headersOf, isPicked, type Picked, spanOf } from "./places";
import type { Sheet } from "./sheet";
import type { Typing } from "./typing";

interface Props {
  sheet: Sheet;
  typing: Typing;
  picked: Picked;
  /** Its corner in the table's frame, in pixels. */
  left: number;
  top: number;
}

/** What can be done with the picked rows or columns: their roles first. */
export function HeaderMenu({ sheet, typing, picked, left, top }: Props): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const { side } = picked;
  const [first, count] = spanOf(picked);
  const { loaded } = sheet;
  const { view } = loaded;
  const shown = headersOf(view, side).filter((_, k) => isPicked(picked, loaded.window[side] + k));
  // A new row is one of data, so it goes only beside another.
  const canAdd =
    sheet.canAdd(side) &&
    (side === "col" || [count - 1, count].some((k) => headerAt(loaded, side, first + k)?.role === "data"));
  const items = (): HTMLElement[] => [...(menu.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => {
    const current = items().find((item) => item.getAttribute("aria-checked") === "true") ?? items()[0];
    current?.focus({ preventScroll: true });
    menu.current?.scrollIntoView({ block: "nearest" });
  }, [picked]);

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
    if (sheet.picked.value === picked && !menu.current?.contains(relatedTarget as Node)) sheet.picked.value = undefined;
  };
  const title =
    count > 1
      ? t(`table.${side}s`, { n: count })
      : `${t(`table.${side}`)} ${headerAt(loaded, side, first)?.number ?? ""}`;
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
          aria-checked={shown.length > 0 && shown.every((header) => header.role === role)}
          onClick={choose(() => sheet.setRole(picked, role))}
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
            <button type="button" role="menuitem" value="remove" onClick={choose(() => sheet.remove(picked))}>
              {t("table.remove")}
            </button>
          )}
        </>
      )}
    </div>
  );
}
