/** Which of a workbook's sheets to open, and the notes on the one that is open. */
import type { Message } from "../engine/saddle";
import type { Sheet, Workbook } from "../files/workbook/protocol";
import { message, t } from "../text/text";
import { asWorkbook, hiddenIn, type ShownSheet, textOf, type WorkbookFile } from "./file";
import type { Offer } from "./offers";
import type { Workspace } from "./workspace";

/** Something that was decided in opening a sheet, with the other ways. */
interface SheetNote {
  message: Message;
  offers: Offer[];
}

/** How many sheets a note offers, and how many ranges it names. */
const MOST_NAMED = 5;

/** Opens the active sheet, or if that is hidden or has no numbers, the likeliest visible one. */
export function openWorkbook(workspace: Workspace, workbook: Workbook): void {
  const visible = workbook.sheets.filter(({ hidden }) => !hidden);
  const active = visible.find(({ name }) => name === workbook.active);
  const holding = (content: Sheet["content"]) => visible.find((sheet) => sheet.content === content);
  const likeliest = holding("table") ?? holding("numbers") ?? active ?? visible[0] ?? workbook.sheets[0];
  const sheet = active && active.content !== "words" ? active : likeliest;
  if (sheet) openSheet(workspace, workbook, sheet, sheet === active ? "workbook" : "page");
  else workspace.openError.value = message("text.empty");
}

/** The way back to each sheet as it was left, with its edits. */
const left = new WeakMap<Sheet, () => void>();

/** The text that was there stays as a draft. */
export function openSheet(
  workspace: Workspace,
  workbook: Workbook,
  sheet: Sheet,
  pickedBy: ShownSheet["pickedBy"] = "user",
): void {
  const open = asWorkbook(workspace.file.value);
  if (open) left.set(open.sheet, workspace.bookmark());
  const file = { workbook, sheet, shown: { pickedBy } };
  const name = workbook.sheets.length > 1 ? `${workbook.name} · ${sheet.name}` : workbook.name;
  const goBack = left.get(sheet);
  if (goBack) goBack();
  else workspace.replaceInput(textOf(file), { file, name, reading: hiddenIn(file) });
}

/** Returns the notes on the sheet that the current text is. `refused` says that the text gave an error. */
export function sheetNotes(workspace: Workspace, refused: boolean): SheetNote[] {
  const file = asWorkbook(workspace.file.value);
  if (!file?.shown) return [];
  return [otherSheets(workspace, file, refused), mergedCells(workspace, file)].filter((note) => note !== undefined);
}

function otherSheets(
  workspace: Workspace,
  { workbook, sheet, shown }: WorkbookFile,
  refused: boolean,
): SheetNote | undefined {
  const pickedBy = shown?.pickedBy;
  const isClearChoice = pickedBy === "user" || (pickedBy === "workbook" && sheet.content === "table");
  if (isClearChoice && !refused) return undefined;
  const others = workbook.sheets.filter((other) => other !== sheet && !other.hidden && other.content === "table");
  if (!others.length && !(sheet.hidden && pickedBy === "page")) return undefined;
  const name = sheet.hidden ? t("sheet.hidden", { name: sheet.name }) : sheet.name;
  return {
    message: message("sheet.others", { name }),
    offers: others.slice(0, MOST_NAMED).map((other) => ({
      label: t("sheet.open", { name: other.name }),
      take: () => openSheet(workspace, workbook, other),
    })),
  };
}

function mergedCells(workspace: Workspace, file: WorkbookFile): SheetNote | undefined {
  const { sheet, shown } = file;
  if (!shown || !sheet.merged) return undefined;
  const blank = shown.merged === "blank";
  const take = (): void => workspace.reread({ ...file, shown: { ...shown, merged: blank ? "repeat" : "blank" } });
  return {
    message: message(blank ? "sheet.blank" : "sheet.repeated", { ranges: abridge(sheet.merged.ranges) }),
    offers: [{ label: t(blank ? "sheet.repeat" : "sheet.leaveBlanks"), take }],
  };
}

const abridge = (items: string[]): string =>
  items.slice(0, MOST_NAMED).join(", ") + (items.length > MOST_NAMED ? ", …" : "");
