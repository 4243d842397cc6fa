import type { JSX } from "preact";
import { isBlank } from "../drafts/doc";
import { MAX_EDITABLE } from "../state/doc";
import { type Example, exampleDoc } from "../state/problems";
import { t } from "../text/text";
import { useApp, useView } from "../ui/app";
import { Select } from "../ui/controls";
import { lazy } from "../ui/lazy";
import type { View } from "../ui/view";
import { useOpening } from "./arrivals";
import { Drafts } from "./Drafts";
import { type EditorRef, TextEditor } from "./editor/TextEditor";
import { ReadAs } from "./Notes";
import { TextBar } from "./TextBar";

const FileMenu = lazy(async () => (await import("./FileMenu")).FileMenu);
const TablePane = lazy(async () => (await import("./table/TablePane")).TablePane, "sheet blank");

export function InputPane({ editor }: { editor: EditorRef }): JSX.Element {
  const { workspace, views, mode } = useApp();
  const { newTable } = useView();
  const { input } = workspace.doc.value;
  const listed = (examplesOf: (view: View) => Example[]) =>
    workspace.problemsInTab().flatMap((problem) => examplesOf(views[problem]).map((one) => ({ problem, ...one })));
  const examples = [...listed((view) => view.examples), ...listed((view) => view.contest?.examples ?? [])];
  const shown = examples.find((example) => exampleDoc(example).input === input);
  const chooseExample = (name: string): void => {
    const example = examples.find((candidate) => candidate.name === name);
    if (example) workspace.openExample(example.problem, exampleDoc(example));
  };
  const open = useOpening();
  const chooseFile = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    await open([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  const blank = isBlank(input);
  const startTable = (): void => {
    workspace.replaceInput(t(`${workspace.problem.value}.newTable`), {
      reading: { ...newTable, separator: "tab", nameRows: "1", nameCols: "1" },
    });
    mode.choose(true);
    mode.seek({ rows: [2], cols: [2] });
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
      <div class="row toolbar">
        <Select
          id="examples"
          label={t("input.examples")}
          value={shown?.name ?? ""}
          options={[["", t("input.examples")], ...examples.map(({ name }): [string, string] => [name, t(name)])]}
          choose={chooseExample}
        />
        <Drafts />
        <label class="button">
          {t("input.open")}
          <input id="file" type="file" multiple class="hidden" onChange={chooseFile} />
        </label>
      </div>
      <div class="editor">
        <TextBar showTable={(table) => (table && blank ? startTable() : mode.choose(table))} clear={clear} />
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
      {file && <FileMenu file={file} />}
      <div class="caption">{shown ? <p id="story">{t(`${shown.name}.story`)}</p> : <ReadAs />}</div>
    </section>
  );
}
