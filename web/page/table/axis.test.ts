import assert from "node:assert/strict";
import { test } from "node:test";
import { Axis } from "./axis";

const ROOM = 300;

test("lines of their own sizes are followed by lines of the usual one", () => {
  const axis = new Axis(10, [100, 30], 50, ROOM);
  assert.deepEqual(
    [0, 1, 2, 3].map((line) => axis.place(line, 0)),
    [0, 100, 130, 180],
  );
  assert.deepEqual([axis.size(1), axis.size(9), axis.length], [30, 50, 530]);
});

test("a line in view is not scrolled to, and another comes in at the nearer edge", () => {
  const axis = new Axis(100, [], 50, ROOM);
  assert.deepEqual(
    [12, 3, 30].map((line) => axis.reveal(line, 500)),
    [500, 150, 1250],
  );
});

test("when lines widen, the first in view stays where it is", () => {
  const [narrow, wide] = [new Axis(1000, [100], 50, ROOM), new Axis(1000, [120], 60, ROOM)];
  const scroll = narrow.place(900, 0) + 7;
  assert.equal(wide.follow(narrow, scroll), wide.place(900, 0) + 7);
});

test("every line can be brought whole into view, and is then drawn, however many there are", () => {
  for (const count of [1, 40, 1000, 1_000_000, 5_000_000]) {
    const axis = new Axis(count, [90, 200].slice(0, count), 28, ROOM);
    const end = Math.max(0, axis.length - ROOM);
    assert.ok(axis.length < 17_000_000);
    for (const line of [0, count >> 1, Math.floor(count * 0.9), count - 1])
      for (const from of [0, end]) {
        const scroll = Math.min(axis.reveal(line, from), end);
        const seen = axis.place(line, scroll) - scroll;
        assert.ok(seen >= 0 && seen + axis.size(line) <= ROOM, `line ${line} of ${count} is at ${seen}`);
        const [first, drawn] = axis.span(scroll, 8);
        assert.ok(first <= line && line < first + drawn && drawn <= 48, `line ${line} of ${count} is not drawn`);
      }
  }
});
