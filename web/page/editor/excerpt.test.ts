import assert from "node:assert/strict";
import { test } from "node:test";
import { Text } from "@codemirror/state";
import { excerptAt, offsetOf } from "./excerpt";
import { rangeOf } from "./marks";

for (const [name, unit, line, column] of [
  ["short lines", "10 20\n", 600_001, 1],
  ["lines that end in CR LF", "10 20\r\n", 600_001, 1],
  ["one long line", "😀, 2, ", 1, 3_600_001],
] as const) {
  test(`a place in a huge text of ${name} is found in its excerpt`, () => {
    const text = `${unit.repeat(600_000)}oops${unit.repeat(600_000)}`;
    const excerpt = excerptAt(text, offsetOf(text, line, column));
    const shown = text.slice(excerpt.from, excerpt.to);
    assert.ok(shown.length < 50_000 && shown.isWellFormed() && !shown.endsWith("\r"));
    const doc = Text.of(shown.split(/\r?\n/));
    const range = rangeOf(doc, excerpt, { code: "", line, column, length: 4 });
    assert.equal(range && doc.sliceString(...range), "oops");
    assert.equal(rangeOf(doc, excerpt, { code: "", line: 1, column: 1 }), undefined);
  });
}
