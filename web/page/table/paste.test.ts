import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, pasteEdits } from "./paste";

test("copied cells keep their blanks, and a quoted one its line break", () => {
  assert.deepEqual(cellsOf('\t"Night\r\n""A"""\t5" nail\r\n1\t\t\r\n'), [
    ["", 'Night\n"A"', '5" nail'],
    ["1", "", ""],
  ]);
});

test("a paste adds the rows and columns that it needs, and no others", () => {
  assert.deepEqual(pasteEdits([["7"], ["8"]], { row: 1, col: 1 }, { rows: 2, cols: 2 }), [
    { action: "addRow", row: 1 },
    { action: "setCell", row: 1, col: 1, text: "7" },
    { action: "setCell", row: 2, col: 1, text: "8" },
  ]);
});
