import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import type { Options } from "../engine/options";
import { type Other, offersOf, takeOffer, wordOffer } from "./offers";
import type { ProblemSetups } from "./problems";
import { Workspace } from "./workspace";

const setup = { examples: [{ name: "example.debts", input: "example" }] };
const SETUPS = { assignment: setup, game: setup, center: setup } as unknown as ProblemSetups;

let workspace: Workspace;

beforeEach((context) => {
  if ("mock" in context) context.mock.timers.enable({ apis: ["setTimeout"] });
  workspace = new Workspace(SETUPS);
  workspace.replaceInput("1 2");
});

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
    [{ perRow: "" }, { perRow: "3" }, "Drop the amounts that were set"],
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
  assert.deepEqual(workspace.doc.value, { input: "1 2", options, answer: "", unasked: true });
  takeOffer(workspace, { problem: "center" });
  assert.deepEqual(workspace.doc.value.options, { separator: "space", header: "no" });
});

test("a question's choices are named by what tells them apart", () => {
  const labels = (other: Other, ...more: Other[]) =>
    offersOf(workspace, { code: "ask", question: true, other, more }).map(({ label }) => label);
  assert.deepEqual(labels({ mostCols: "4", skipRows: "2,5" }, { mostCols: "4", skipRows: "2", dataRows: "5" }), [
    "Leave it out",
    "Take it as data",
  ]);
  assert.deepEqual(labels({ dataCols: "2", skipCols: "3" }, { dataCols: "3", skipCols: "2" }), [
    "Data in column 2 and leave out column 3",
    "Data in column 3 and leave out column 2",
  ]);
  assert.deepEqual(labels({ words: "meh=2" }, { words: "meh=x" }), ["Count as 2", "Take it as forbidden"]);
  assert.deepEqual(labels({ hiddenRows: "", skipRows: "3" }, { hiddenRows: "" }), [
    "Leave out what is hidden",
    "Include what is hidden",
  ]);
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
