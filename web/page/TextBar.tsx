import type { JSX } from "preact";
import { isBlank } from "../drafts/doc";
import { t } from "../text/text";
import { useApp } from "../ui/app";
import { Action, CopyAction } from "../ui/controls";
import { copy, download } from "../ui/deliver";
import { Undo } from "../ui/Undo";

const TEXT_FILE = /\.(csv|tsv|txt|in|dat|md|tex|json|geojson|tsp|nfg)$/i;

/** What can be done with the whole text: see it as a table, go back through its changes, copy, save or clear it. */
export function TextBar({ showTable, clear }: { showTable(table: boolean): void; clear(): void }): JSX.Element {
  const { workspace, table, mode } = useApp();
  const { input, name = `saddle-${workspace.problem.value}-input` } = workspace.doc.value;
  const text = (): Promise<string> => table.afterEdits(() => workspace.doc.value.input);
  const isExample = !workspace.isUsers.value && !workspace.doc.value.name;
  const invites = isExample && !isBlank(input);
  const shown = mode.table.value ? "table" : "text";
  const viewButton = (view: typeof shown): JSX.Element => (
    <button type="button" value={view} aria-pressed={view === shown} onClick={() => showTable(view === "table")}>
      {t(`input.${view}`)}
    </button>
  );
  return (
    <div class="row spread text-bar">
      <fieldset id="view" aria-label={t("input.view")}>
        {viewButton("text")}
        {viewButton("table")}
      </fieldset>
      <span class="row minor">
        <Undo />
        {!isExample && (
          <>
            <CopyAction id="copy-input" run={() => copy(text())} />
            <Action
              id="save-input"
              label={t("action.download")}
              run={async () => download(TEXT_FILE.test(name) ? name : `${name}.txt`, await text())}
            />
          </>
        )}
        <button type="button" id="clear" class={invites ? "invite" : ""} disabled={isBlank(input)} onClick={clear}>
          {t(invites ? "input.own" : "input.clear")}
        </button>
      </span>
    </div>
  );
}
