import type { JSX } from "preact";
import { isBlank } from "../drafts/doc";
import { MAX_EDITABLE } from "../state/doc";
import { exampleDoc } from "../state/problems";
import { t } from "../text/text";
import { useApp, useView } from "../ui/app";
import { Select } from "../ui/controls";
import { lazy } from "../ui/lazy";
import { Drafts } from "./Drafts";
import { type EditorRef, TextEditor } from "./editor/TextEditor";
import { Notes } from "./Notes";
import { Story } from "./Story";
import { TextBar } from "./TextBar";
import { Variants } from "./Variants";

const FileMenu = lazy(async () => (await import("./FileMenu")).FileMenu);
const TablePane = lazy(async () => (await import("./table/TablePane")).TablePane, "sheet blank");

export function InputPane({ editor }: { editor: EditorRef }): JSX.Element {
  const app = useApp();
  const { workspace, mode } = app;
  const problem = workspace.problem.value;
  const { input } = workspace.doc.value;
  const { examples, Inputs } = useView();
  const shown = examples.find((example) => exampleDoc(example).input === input);
  const chooseExample = (name: string): void => {
    const example = examples.find((candidate) => candidate.name === name);
    if (example) workspace.openExample(problem, exampleDoc(example));
  };
  const chooseFile = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const chosen = currentTarget.files?.[0];
    if (chosen) await mode.open(chosen, app.host.workbookWorker);
    currentTarget.value = "";
  };
  const blank = isBlank(input);
  const startTable = (): void => {
    workspace.replaceInput(t(`${problem}.newTable`));
    mode.choose(true);
  };
  const clear = (): void => {
    workspace.replaceInput("");
    // On a phone the keyboard would cover the way to a new table.
    if (matchMedia("(pointer: fine)").matches) editor.current?.focus();
  };
  const file = workspace.file.value;
  const withTable = mode.table.value;
  return (
    <section class={withTable ? "input with-table" : "input"} aria-label={t("input.label")}>
      <Variants />
      <details class="statement">
        <summary>
          {t(`${problem}.brief`)} <span class="more">{t("input.more")}</span>
        </summary>
        <p>{t(`${problem}.story`)}</p>
        <p>{t(`${problem}.format`)}</p>
        <p>{t(`${problem}.general`)}</p>
        <p>{t(`${problem}.source`)}</p>
      </details>
      <div class="row toolbar">
        <Select
          id="examples"
          label={t("input.examples")}
          value={shown?.name ?? ""}
          options={[["", t("input.examples")], ...examples.map(({ name }): [string, string] => [name, t(name)])]}
          choose={chooseExample}
        />
        <label class="button">
          {t("input.open")}
          <input id="file" type="file" class="hidden" onChange={chooseFile} />
        </label>
        <Drafts />
        <button type="button" id="clear" onClick={clear}>
          {t("input.clear")}
        </button>
      </div>
      <div class="editor">
        <TextBar showTable={(table) => (table && blank ? startTable() : mode.choose(table))} />
        <TextEditor handle={editor} />
        {blank && (
          <button type="button" id="new-table" onClick={startTable}>
            {t("input.newTable")}
          </button>
        )}
      </div>
      {input.length > MAX_EDITABLE && !withTable && (
        <p class="muted">{t("input.preview", { size: Math.round(input.length / 2 ** 20) })}</p>
      )}
      {withTable && <TablePane editor={editor} />}
      <Story shown={shown} />
      {file && <FileMenu file={file} />}
      {Inputs && <Inputs />}
      <Notes />
    </section>
  );
}
