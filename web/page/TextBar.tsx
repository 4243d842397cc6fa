import type { JSX } from "preact";
import { isBlank } from "../drafts/doc";
import { t } from "../text/text";
import { useApp } from "../ui/app";
import { Action } from "../ui/controls";
import { copy, download } from "../ui/deliver";
import { Undo } from "../ui/Undo";

const TEXT_FILE = /\.(csv|tsv|txt|in|dat|md|tex|json|geojson|tsp|nfg)$/i;

/** What can be done with the whole text: go back through its changes, copy it, or save it. */
export function TextBar(): JSX.Element {
  const { workspace, table } = useApp();
  const { input, name = `saddle-${workspace.problem.value}-input` } = workspace.doc.value;
  const text = (): Promise<string> => table.afterEdits(() => workspace.doc.value.input);
  return (
    <div class="row text-bar">
      <Undo />
      {workspace.isAway.value && (
        <button type="button" id="go-back" class="link" onClick={() => workspace.goBack()}>
          {t("input.goBack")}
        </button>
      )}
      <span class="row whole-text">
        <Action
          id="copy-input"
          label={t("action.copy")}
          done={t("action.copied")}
          disabled={isBlank(input)}
          run={() => copy(text())}
        />
        <Action
          id="save-input"
          label={t("action.download")}
          disabled={isBlank(input)}
          run={async () => download(TEXT_FILE.test(name) ? name : `${name}.txt`, await text())}
        />
      </span>
    </div>
  );
}
