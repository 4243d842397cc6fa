import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { MAX_INPUT_BYTES } from "../engine/protocol";
import { type Cell, type SheetSpec, xlsx } from "../testing/xlsx";
import type { Sheet } from "./workbook/protocol";
import { readWorkbook } from "./workbook/read";

function sheet(spec: SheetSpec, settings = {}): Sheet {
  const [only] = readWorkbook(xlsx([spec], settings)).sheets;
  assert.ok(only);
  return only;
}

const seconds = (count: number, format: string | number): Cell => ({ value: count / 86_400, format });
const formula = (result: string, type?: string): Cell => ({ type, xml: `<f>1+1</f>${result}` });

const FIELDS: [Cell, string][] = [
  [0.1 + 0.2, "0.3"],
  [2 ** 53 - 1, "9007199254740991"],
  [-1.5e-9, "-1.5e-9"],
  [{ value: 1234.5678, format: "#,##0" }, "1234.5678"],
  [{ value: 0.12345, format: "0%" }, "0.12345"],
  [{ value: 0, format: 44 }, "0"],
  [{ value: -7.25, format: '0 "days";[Red]0 "hours"' }, "-7.25"],
  [seconds(68.42, "mm:ss.00"), "1:08.42"],
  [seconds(66, "m:ss.00"), "1:06.00"],
  [seconds(68.425, "m:ss.0"), "1:08.425"],
  [seconds(66, 45), "0:01:06"],
  [seconds(22_530, "[$-409]h:mm AM/PM"), "6:15:30"],
  [seconds(108_000, "[h]:mm"), "30:00:00"],
  [seconds(108_000, "h:mm"), "30:00:00"],
  [seconds(5400, "[mm]"), "1:30:00"],
  [seconds(-60, "[h]:mm"), "-0:01:00"],
  [seconds(22_500, "yyyy-mm-dd h:mm"), "6:15:00"],
  [seconds(22_500, 32), "6:15:00"],
  [{ value: 45_356, format: 14 }, "2024-03-05"],
  [{ value: 45_356, format: "mmm" }, "2024-03-05"],
  [{ value: 45_356.2604166667, format: 22 }, "2024-03-05 6:15:00"],
  [{ value: -1, format: 14 }, "######"],
  [{ type: "b", xml: "<v>0</v>" }, "FALSE"],
  [{ type: "e", xml: "<v>#REF!</v>" }, "#REF!"],
  [{ type: "e", xml: "<v>#NULL!</v>" }, "#NULL!"],
  [{ type: "e", xml: "<v>#SPILL!</v>" }, "#VALUE!"],
  [formula("<v>0</v>"), "0"],
  [formula("<v></v>", "str"), ""],
  ["Zoë & <Аня>", "Zoë & <Аня>"],
  ["Night\nshift", "Night shift"],
  ['Bo "B"', '"Bo ""B"""'],
  ["#1 seed", '"#1 seed"'],
];

for (const [cell, field] of FIELDS) {
  test(`${JSON.stringify(cell)} is written as ${field}`, () => {
    assert.equal(sheet({ rows: [[1, cell, 2]] }).text, `1\t${field}\t2\n`);
  });
}

test("the 1904 calendar moves dates, and not times", () => {
  const rows = [[{ value: 43_894, format: 14 }, seconds(90, 46)]];
  assert.equal(sheet({ rows }, { date1904: true }).text, "2024-03-05\t0:01:30\n");
});

test("lines and columns keep the sheet's numbers, and empty hidden ones are not named", () => {
  const rows = [[], [], [null, 1, 2, 3], [null, 4, 5]];
  const { text, hiddenRows, hiddenCols } = sheet({ rows, hiddenRows: [1, 4], hiddenCols: [1, 3, 9] });
  assert.deepEqual([text, hiddenRows, hiddenCols], ["\n\n\t1\t2\t3\n\t4\t5\t\n", [4], [3]]);
});

test("merged cells repeat their value, but not in a title or an empty line, and what they cover is dropped", () => {
  const rows = [["Costs"], ["Ada", 1, 99, 3], ["Bo", 4, 5, 6], []];
  const { text, merged } = sheet({ rows, merges: ["A1:D1", "B2:C2", "A3:A4", "D3:E3"] });
  assert.equal(text, "Costs\t\t\t\nAda\t1\t1\t3\nBo\t4\t5\t6\n");
  assert.deepEqual(merged, { ranges: ["B2:C2"], withBlanks: "Costs\t\t\t\nAda\t1\t\t3\nBo\t4\t5\t6\n" });
});

test("a formula with no stored result is named, and written out", () => {
  for (const cell of [formula(""), formula("<v></v>"), formula("<v/>", "n")]) {
    const { text, uncalculated } = sheet({ rows: [[formula("<v>2</v>")], [3, cell]] });
    assert.deepEqual([text, uncalculated], ["2\t\n3\t=1+1\n", "B2"]);
  }
});

test("zeros are no results if they are all that a file stores, and it asks to be calculated", () => {
  const [zero, two] = [formula("<v>0</v>"), formula("<v>2</v>")];
  assert.equal(sheet({ rows: [[0, zero]] }, { recalculate: true }).uncalculated, "B1");
  assert.equal(sheet({ rows: [[two, zero]] }, { recalculate: true }).uncalculated, undefined);
});

test("charts, empty sheets and very hidden ones are not listed", () => {
  const { sheets, active } = readWorkbook(
    xlsx([
      { name: "Chart" },
      { name: "Empty", rows: [] },
      { name: "Macro's", rows: [[1]], state: "veryHidden" },
      { name: "Old", rows: [[2]], state: "hidden" },
      { name: "Цены & сроки", rows: [[3]], active: true },
    ]),
  );
  const listed = sheets.map(({ name, hidden, text }) => `${name} ${hidden} ${text}`);
  assert.deepEqual([listed, active], [["Old true 2\n", "Цены & сроки false 3\n"], "Цены & сроки"]);
});

test("a damaged sheet is not passed over", () => {
  const rows = [[{ type: "s", xml: "<v>7</v>" }]]; // there are no shared strings
  assert.throws(() => readWorkbook(xlsx([{ rows }, { name: "Other", rows: [[1]] }])), /"Costs" is damaged/);
});

test("a zip that is no workbook is refused", () => {
  assert.throws(() => readWorkbook(zipSync({ "content.xml": strToU8("<a/>") })), { kind: "notWorkbook" });
});

test("a workbook is refused if it unpacks to too much, or makes too long a text", () => {
  const parts = unzipSync(xlsx([{ rows: [[1]] }]));
  const bytes = zipSync({ ...parts, "xl/big.xml": strToU8("<a/>") }, { level: 0 });
  const entry = Buffer.from(bytes).lastIndexOf("PK\x01\x02"); // the last in the zip's directory
  new DataView(bytes.buffer).setUint32(entry + 24, MAX_INPUT_BYTES, true); // its unpacked size
  assert.throws(() => readWorkbook(bytes), { kind: "tooLarge" });

  const rows: Cell[][] = [[...Array(16_000).fill(null), 1], ...Array(9000).fill([1])];
  assert.throws(() => readWorkbook(xlsx([{ rows }])), { kind: "tooLarge" });
});
