import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import type { Options } from "../engine/options";
import { doubtsIn, isOpen, settle } from "./doubts";
import { type Other, offersOf, takeOffer, wordOffer } from "./offers";
import type { ProblemSetups } from "./problems";
import { Workspace } from "./workspace";

const setup = (option: string) => ({ examples: [{ name: "example.debts", input: "example" }], choice: { option } });
const SETUPS = { assignment: setup("sense"), game: setup("sense"), center: setup("place") } as unknown as ProblemSetups;

let workspace: Workspace;

beforeEach((context) => {
  if ("mock" in context) context.mock.timers.enable({ apis: ["setTimeout"] });
  workspace = new Workspace(SETUPS);
  workspace.replaceInput("1 2");
});

const openDoubts = (...others: Other[]): boolean[] =>
  doubtsIn(
    workspace,
    others.map((other) => ({ code: "doubt", other })),
  ).map((doubt) => isOpen(workspace, doubt));

test("an offer is named by what it adds", () => {
  const cases: [Other, Other, string][] = [
    [{ skipRows: "3,7" }, { skipRows: "3" }, "Leave it out"],
    [{ skipRows: "1-2", dataRows: "3" }, { skipRows: "1-3" }, "Take it as data"],
    [{ skipRows: "4", skipCols: "5" }, {}, "Leave it out"],
    [{ header: "yes", blank: "zero" }, {}, "Read the first row as names and read blanks as 0"],
    [{ weights: "4" }, {}, "Take the weights from column 4"],
    [{ weights: "" }, { weights: "4" }, "Do without weights"],
    [{ comma: "pair", problem: "game" }, {}, "Solve as a zero-sum game"],
    [{ columns: "1,2" }, {}, "Take x and y from columns 1,2"],
    [{ columns: "1,2,4" }, {}, "Take the row, column and value from columns 1,2,4"],
    [{ perRow: "" }, { perRow: "3" }, "Use the amounts in the text"],
    [{ skipRows: "" }, { skipRows: "2" }, "Let Saddle decide"],
  ];
  for (const [other, options, label] of cases) assert.equal(wordOffer(other, options as Options), label);
});

test("an offer sets and unsets all its fields", () => {
  workspace.setOptions({ sense: "min", index: "no" });
  takeOffer(workspace, { header: "yes", blank: "zero", index: "" });
  assert.deepEqual(workspace.doc.value.options, { sense: "min", header: "yes", blank: "zero" });
});

test("another problem gets the text and its reading, and the direction if it has one", () => {
  workspace.setOptions({ sense: "min", separator: "space", format: "library-checker" });
  takeOffer(workspace, { problem: "game", header: "no" });
  assert.equal(workspace.problem.value, "game");
  const options = { separator: "space", sense: "min", header: "no" };
  assert.deepEqual(workspace.doc.value, { input: "1 2", options, answer: "" });
  takeOffer(workspace, { problem: "center" });
  assert.deepEqual(workspace.doc.value.options, { separator: "space", header: "no" });
});

test("a chosen option closes its doubt, but a list does not close a doubt about another line", () => {
  workspace.setOptions({ header: "yes", skipRows: "3" } as Options);
  assert.deepEqual(openDoubts({ header: "no" }, { index: "no" }, { skipRows: "3,7" }), [false, true, true]);
});

test("a settled doubt stays so through edits, and opens again for a new text", () => {
  for (const doubt of doubtsIn(workspace, [{ code: "doubt", other: { blank: "zero" } }])) settle(workspace, doubt);
  workspace.edit({ input: "1 2 3" });
  assert.deepEqual(openDoubts({ blank: "zero" }, { index: "no" }), [false, true]);
  workspace.replaceInput("4 5");
  assert.deepEqual(openDoubts({ blank: "zero" }), [true]);
});

test("a doubt has a button for each of its offers", () => {
  const [doubt] = doubtsIn(workspace, [{ code: "doubt", other: { weights: "3" }, more: [{ weights: "4" }] }]);
  assert.deepEqual(
    doubt?.offers.map(({ label }) => label),
    ["Take the weights from column 3", "Take the weights from column 4"],
  );
});

test("an error has a button for each of its offers", () => {
  workspace.setOptions({ mostRows: "4" });
  const more = [{ dataRows: "4", mostRows: "" }, { skipRows: "4" }];
  const offers = offersOf(workspace, { code: "shape.amounts", other: { problem: "transport" }, more: more as Other[] });
  assert.deepEqual(
    offers.map(({ label }) => label),
    ["Solve with amounts", "Take it as data", "Leave it out"],
  );
  offers[1]?.take();
  assert.deepEqual(workspace.doc.value.options, { dataRows: "4" });
});
