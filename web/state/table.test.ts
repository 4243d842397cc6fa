import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Engine } from "../engine/engine";
import type { Edit } from "../engine/types";
import { FakePlatform } from "../testing/workers";
import { Mode } from "./mode";
import type { ProblemSetups } from "./problems";
import { Table } from "./table";
import { Workspace } from "./workspace";

const SETUPS = { assignment: { examples: [{ name: "example.debts", input: "1 2" }] } } as unknown as ProblemSetups;
const EDIT: Edit = { action: "setCell" };

let platform: FakePlatform;
let workspace: Workspace;
let table: Table;

beforeEach((context) => {
  if ("mock" in context) context.mock.timers.enable({ apis: ["setTimeout"] });
  platform = new FakePlatform();
  workspace = new Workspace(SETUPS);
  table = new Table(workspace, new Engine(platform));
});

/** Answers the call that the table's worker has, or is about to get. */
async function answer(edited: object): Promise<void> {
  await settle();
  platform.latest().post({ type: "ready" });
  await settle();
  platform.latest().finish({ changes: [], reading: {}, ...edited });
}

const insert = (at: number, text: string) => ({ changes: [{ from: at, to: at, insert: text }] });

test("each edit is worked out on the text that the one before it left", async () => {
  workspace.setOptions({ sense: "min", header: "no" });
  const edits = [table.edit(table.epoch.value, EDIT), table.edit(table.epoch.value, EDIT)];
  await answer(insert(0, "10"));
  await answer({ ...insert(5, "0"), reading: { index: "no" } });
  assert.deepEqual(await Promise.all(edits), [undefined, undefined]);
  assert.deepEqual(platform.latest().inputs(), ["1 2", "101 2"]);
  assert.deepEqual(workspace.doc.value, { input: "101 20", options: { sense: "min", index: "no" }, answer: "" });
});

test("an edit is refused if the text was changed in another way meanwhile", async () => {
  const edit = table.edit(table.epoch.value, EDIT);
  await settle();
  workspace.edit({ input: "3 4" });
  await answer(insert(0, "10"));
  assert.equal((await edit)?.code, "table.stale");
  assert.equal(workspace.doc.value.input, "3 4");
});

test("an edit that is typed straight after an undo is made on the text that the undo left", async () => {
  workspace.edit({ input: "3 4" });
  workspace.edit({ input: "5 6" }, { in: "table" });
  void table.step("undo");
  const edit = table.edit(table.epoch.value, EDIT);
  await answer(insert(0, "1"));
  assert.equal(await edit, undefined);
  assert.equal(workspace.doc.value.input, "13 4");
});

test("of several edits, all are made or none", async () => {
  const edit = table.edit(table.epoch.value, EDIT, EDIT);
  await answer(insert(0, "10"));
  await answer({ error: { code: "typo" } });
  assert.equal((await edit)?.code, "typo");
  assert.equal(workspace.doc.value.input, "1 2");
});

test("copied cells bring the table up, and plain numbers put it away unless it was asked for", () => {
  const mode = new Mode(workspace);
  const after = (input: string): boolean => {
    workspace.replaceInput(input);
    return mode.table.value;
  };
  assert.deepEqual(["a,1\nb,2", "a\t1\nb\t2", "2\n1 2\n3 4"].map(after), [false, true, false]);
  mode.choose(true);
  assert.deepEqual(["1 2\n3 4", ""].map(after), [true, false]);
  workspace.edit({ input: "1" });
  workspace.edit({ input: "1\t2" });
  assert.equal(mode.table.value, false);
});
