import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, isNewText, pasteEdits } from "./paste";

test("copied cells keep their blanks, and a quoted one its line break", () => {
  assert.deepEqual(cellsOf('\t"Night\r\n""A"""\t5" nail\r\n1\t\t\r\n'), [
    ["", 'Night\n"A"', '5" nail'],
    ["1", "", ""],
  ]);
});

test("a block that fits is written in place, and one that overflows gets lines before the amounts", () => {
  const [whole, data, at] = [
    { rows: 3, cols: 3 },
    { rows: 2, cols: 2 },
    { row: 1, col: 1 },
  ];
  const [short, long] = [cellsOf("7\n8"), cellsOf("7\n8\n9")];
  assert.deepEqual(pasteEdits(short, at, whole, data), [{ action: "setCells", ...at, cells: short }]);
  assert.deepEqual(pasteEdits(long, at, whole, data), [
    { action: "addRow", row: 1, count: 2 },
    { action: "setCells", ...at, cells: long },
  ]);
});

test("at the corner, rows without tabs are a new text, and a column of names or numbers is not", () => {
  const isNew = (text: string): boolean => isNewText(cellsOf(text), { rows: 3, cols: 3 });
  assert.deepEqual(
    ["2\n1 2\n3 4", "Name,First,Second\nAda,Maps,Dock", "1;2\n3;4"].filter((text) => !isNew(text)),
    [],
  );
  assert.deepEqual(["Ada\nBo", "Lee, Di\nNg, Al", "Van 1\nVan 2", "1.5\n2", "1,5\n2\n3"].filter(isNew), []);
});
