import type { JSX } from "preact";
import { ENCODINGS } from "../files/decode";
import type { EncodedFile, OpenFile, WorkbookFile } from "../state/file";
import { openSheet } from "../state/sheets";
import { t } from "../text/text";
import { useApp } from "../ui/app";
import { Select } from "../ui/controls";

/** The choice that the current text's file leaves: its sheet, or its encoding. */
export function FileMenu({ file }: { file: OpenFile }): JSX.Element {
  return "workbook" in file ? <SheetMenu file={file} /> : <EncodingMenu file={file} />;
}

function SheetMenu({ file: { workbook, sheet: open } }: { file: WorkbookFile }): JSX.Element | null {
  const { workspace } = useApp();
  if (workbook.sheets.length < 2) return null;
  const names = workbook.sheets.map(({ name, hidden }): [string, string] => [
    name,
    hidden ? t("sheet.hidden", { name }) : name,
  ]);
  const choose = (chosen: string): void => {
    const sheet = workbook.sheets.find(({ name }) => name === chosen);
    if (sheet) openSheet(workspace, workbook, sheet);
  };
  return (
    <p class="row file-menu">
      <label for="sheet">{t("sheet.label")}</label>
      <Select id="sheet" label={t("sheet.label")} value={open.name} options={names} choose={choose} />
    </p>
  );
}

function EncodingMenu({ file }: { file: EncodedFile }): JSX.Element {
  const { workspace } = useApp();
  return (
    <p class="row file-menu">
      <label for="encoding">{t("file.encoding")}</label>
      <Select
        id="encoding"
        label={t("file.encoding")}
        value={file.encoding}
        options={ENCODINGS.map((name) => [name, name])}
        choose={(encoding) => workspace.reread({ ...file, encoding })}
      />
      {t("file.encodingHint")}
    </p>
  );
}
