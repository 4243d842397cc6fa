import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../drafts/drafts";
import { language, message, t } from "../text/text";
import { useApp } from "../ui/app";

/** The texts that the user has had in any browser tab. The menu appears with the first. */
export function Drafts(): JSX.Element {
  const { workspace, solving } = useApp();
  const [hasAny, setHasAny] = useState(false);
  const [isUsers, started] = [workspace.isUsers.value, solving.state.value !== "loading"];
  useEffect(() => {
    if (isUsers) setHasAny(true);
    else if (started && !hasAny) void workspace.drafts.list().then(({ length }) => length && setHasAny(true));
  }, [isUsers, started]);
  const menu = useRef<HTMLDetailsElement>(null);
  const [drafts, setDrafts] = useState<Draft[] | undefined>(undefined);
  const close = (): void => menu.current?.removeAttribute("open");
  const toggle = async (): Promise<void> => setDrafts(menu.current?.open ? await workspace.drafts.list() : undefined);
  const open = async ({ id }: Draft): Promise<void> => {
    close();
    if (!(await workspace.openDraft(id))) workspace.notice.value = message("drafts.gone");
  };
  return (
    <details
      id="drafts"
      class="menu"
      hidden={!hasAny}
      ref={menu}
      onToggle={toggle}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <summary class="button">{t("drafts.label")}</summary>
      <ul class="popup">
        {drafts?.length === 0 && <li class="muted">{t("drafts.none")}</li>}
        {drafts?.map((draft) => (
          <Entry key={draft.id} draft={draft} open={() => open(draft)} />
        ))}
        <li class="muted caveat">{t("drafts.caveat")}</li>
      </ul>
    </details>
  );
}

/** A deleted draft can be put back until the menu is closed. */
function Entry({ draft, open }: { draft: Draft; open(): void }): JSX.Element {
  const { workspace } = useApp();
  const [deletion, setDeletion] = useState<Promise<() => Promise<void>> | undefined>(undefined);
  const flip = async (): Promise<void> => {
    setDeletion(deletion ? undefined : workspace.discard(draft.id));
    await (await deletion)?.();
  };
  const when = new Date(draft.time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      <button type="button" class="quiet draft" disabled={deletion !== undefined} onClick={open}>
        {draft.name && <strong>{draft.name}</strong>}
        <span>{`${t(`${draft.problem}.title`)} · ${when} · ${t("drafts.size", { n: draft.size })}`}</span>
        <code>{draft.preview.replaceAll("\n", " ⏎ ")}</code>
      </button>
      <button type="button" class="quiet" aria-label={deletion ? undefined : t("drafts.delete")} onClick={flip}>
        {deletion ? t("drafts.restore") : "×"}
      </button>
    </li>
  );
}
