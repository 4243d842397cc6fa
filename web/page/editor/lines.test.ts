import assert from "node:assert/strict";
import { test } from "node:test";
import { ChangeSet, Text } from "@codemirror/state";
import { followLines } from "./lines";

const BEFORE = Text.of(["aa", "bb", "cc", "dd"]);

for (const [name, change, skipRows] of [
  ["a line above", { from: 0, insert: "title\n" }, "3-4"],
  ["a line between", { from: 5, insert: "\nnew" }, "2,4"],
  ["a line below", { from: 8, insert: "\nnew" }, "2-3"],
  ["a line before the first of them", { from: 3, insert: "new\n" }, "3-4"],
  ["the loss of the last of them", { from: 6, to: 9 }, "2"],
  ["the loss of both", { from: 2, to: 8 }, ""],
] as const) {
  test(`left-out rows keep to their lines through ${name}`, () => {
    const changes = ChangeSet.of(change, BEFORE.length);
    const options = { skipRows: "2-3", skipCols: "2" };
    assert.deepEqual(followLines(options, changes, BEFORE, changes.apply(BEFORE)), { skipRows });
  });
}
