import assert from "node:assert/strict";
import { test } from "node:test";
import { readWorkbook } from "../files/workbook/read";
import { type SheetSpec, xlsx } from "../testing/xlsx";
import { errorOf } from "./file";
import type { ProblemSetups } from "./problems";
import { openSheet, openWorkbook, sheetNotes } from "./sheets";
import { Workspace } from "./workspace";

const SETUPS = { assignment: { examples: [{ name: "example.debts", input: "example" }] } } as unknown as ProblemSetups;

/** A 2 × 2 table that is known by its first number. */
const table = (first: number, more: SheetSpec = {}): SheetSpec => ({
  name: `T${first}`,
  rows: [
    [first, 0],
    [0, 0],
  ],
  ...more,
});
const WORDS = { name: "Notes", rows: [["Read me"]] };
const COVER = { name: "Cover", rows: [["Year", 2025], [], ["Version", 3]] };

function opened(...sheets: SheetSpec[]): Workspace {
  const workspace = new Workspace(SETUPS);
  openWorkbook(workspace, readWorkbook(xlsx(sheets)));
  return workspace;
}

const offers = (workspace: Workspace, refused = false) => sheetNotes(workspace, refused).flatMap((note) => note.offers);

const CHOICES: [string, SheetSpec[], first: string, offered: string[]][] = [
  ["the active table, with no note", [table(1), table(2, { active: true })], "2", []],
  ["the only visible table after a chart", [{ name: "Chart" }, table(1, { state: "hidden" }), table(2)], "2", []],
  ["a visible table for a hidden active one", [table(1, { state: "hidden" }), table(2)], "2", []],
  ["the first table after words, and offers the rest", [WORDS, COVER, table(1), table(2)], "1", ['Open "T2"']],
  ["a cover with numbers, and offers the tables", [COVER, WORDS, table(1)], "Year", ['Open "T1"']],
];

for (const [name, sheets, first, offered] of CHOICES) {
  test(`a workbook opens on ${name}`, () => {
    const workspace = opened(...sheets);
    const labels = offers(workspace).map(({ label }) => label);
    assert.deepEqual([workspace.doc.value.input.split("\t")[0], labels], [first, offered]);
  });
}

test("a workbook with no cells leaves the text", () => {
  const workspace = opened({ name: "Chart" });
  assert.deepEqual([workspace.doc.value.input, workspace.openError.value?.code], ["example", "text.empty"]);
});

test("another sheet is offered beside an error, and is read afresh", () => {
  const workspace = opened(table(1), table(2));
  workspace.setOptions({ sense: "min", header: "yes" });
  offers(workspace, true)[0]?.take();
  const { input, options } = workspace.doc.value;
  assert.deepEqual([input, options, offers(workspace)], ["2\t0\n0\t0\n", {}, []]);
});

test("hidden lines are left to the reader to ask about, also after an edit", () => {
  const workspace = opened({ rows: Array(6).fill([1, 2, 3]), hiddenRows: [2, 3, 5], hiddenCols: [3] });
  workspace.edit({ input: workspace.doc.value.input.replace("1", "7") });
  assert.deepEqual(workspace.doc.value.options, { hiddenRows: "2-3,5", hiddenCols: "3" });
});

test("merged cells can be left blank, which keeps the options", () => {
  const workspace = opened(table(7, { merges: ["A1:B1"] }));
  workspace.setOptions({ header: "no" });
  assert.equal(workspace.doc.value.input, "7\t7\n0\t0\n");
  offers(workspace)[0]?.take();
  const { input, options } = workspace.doc.value;
  assert.deepEqual(
    [input, options, offers(workspace)[0]?.label],
    ["7\t\n0\t0\n", { header: "no" }, "Repeat the value"],
  );
});

test("a sheet's error and notes outlast a change of options, but not of the text", () => {
  const workspace = opened({
    rows: [
      [1, { xml: "<f>A1</f>" }],
      [2, 3],
    ],
    merges: ["A2:B2"],
  });
  const state = () => [errorOf(workspace.file.value)?.args?.cell, offers(workspace).length];
  workspace.setOptions({ sense: "min" });
  assert.deepEqual(state(), ["B1", 1]);
  workspace.edit({ input: "1\t1\n" });
  assert.deepEqual(state(), [undefined, 0]);
});

test("a sheet keeps its edits and corrections while another is open", () => {
  const workspace = new Workspace(SETUPS);
  const workbook = readWorkbook(xlsx([table(1), table(2)]));
  const [first, second] = workbook.sheets;
  openSheet(workspace, workbook, first);
  workspace.edit({ input: "7\t0\n", options: { skipCols: "2" } });
  openSheet(workspace, workbook, second);
  assert.equal(workspace.doc.value.options.skipCols, undefined);
  openSheet(workspace, workbook, first);
  assert.deepEqual([workspace.doc.value.input, workspace.doc.value.options], ["7\t0\n", { skipCols: "2" }]);
});
