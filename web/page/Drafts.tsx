import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Draft } from "../drafts/drafts";
import { language, t } from "../text/text";
import { useApp } from "../ui/app";

/** The texts that the user has had in any browser tab. */
export function Drafts(): JSX.Element {
  const { workspace } = useApp();
  const menu = useRef<HTMLDetailsElement>(null);
  const [drafts, setDrafts] = useState<Draft[] | undefined>(undefined);
  const close = (): void => menu.current?.removeAttribute("open");
  // A deletion can be taken back until the menu is closed.
  const [toDelete, setToDelete] = useState<string[]>([]);
  const toggle = async (): Promise<void> => {
    setToDelete([]);
    await Promise.all(toDelete.map((id) => workspace.discard(id)));
    if (menu.current?.open) setDrafts(await workspace.drafts());
  };
  const open = (draft: Draft): void => {
    close();
    void workspace.openDraft(draft);
  };
  const when = (time: number): string =>
    new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <details id="drafts" class="menu" ref={menu} onToggle={toggle} onKeyDown={({ key }) => key === "Escape" && close()}>
      <summary class="button">{t("drafts.label")}</summary>
      <ul>
        {drafts?.length === 0 && <li class="muted">{t("drafts.none")}</li>}
        {drafts?.map((draft) => (
          <li key={draft.id}>
            <button
              type="button"
              class="quiet draft"
              disabled={toDelete.includes(draft.id)}
              onClick={() => open(draft)}
            >
              <span>{`${t(`${draft.problem}.tab`)} · ${when(draft.time)} · ${t("drafts.size", { n: draft.size })}`}</span>
              <code>{draft.preview.replaceAll("\n", " ⏎ ")}</code>
            </button>
            {toDelete.includes(draft.id) ? (
              <button type="button" class="quiet" onClick={() => setToDelete(toDelete.filter((id) => id !== draft.id))}>
                {t("drafts.restore")}
              </button>
            ) : (
              <button
                type="button"
                class="quiet"
                aria-label={t("drafts.delete")}
                onClick={() => setToDelete([...toDelete, draft.id])}
              >
                ×
              </button>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
