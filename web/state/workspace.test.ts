import assert from "node:assert/strict";
import { beforeEach, type TestContext, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { type Doc, LONGEST_IN_SESSION } from "../drafts/doc";
import { deleteDraft, listDrafts } from "../drafts/drafts";
import { openFile } from "./open";
import type { ProblemSetups } from "./problems";
import { Workspace } from "./workspace";

const SETUPS = {
  assignment: { examples: [{ name: "example.debts", input: "first example" }] },
  game: { examples: [{ name: "example.casino", input: "second example" }] },
  bimatrix: { tab: "game", examples: [{ name: "example.stag", input: "third example" }] },
} as unknown as ProblemSetups;

/** "Иван;1;2" in Windows-1251. */
const RUSSIAN = new File([Uint8Array.of(0xc8, 0xe2, 0xe0, 0xed), ";1;2\r\n"], "staff.csv");

const docOf = (input: string): Doc => ({ input, options: {}, answer: "" });

/** Saves, and returns the texts of the drafts in alphabetical order. */
const drafted = async (workspace: Workspace): Promise<string[]> =>
  (await workspace.drafts.list()).map(({ preview }) => preview).sort();

/** Returns the workspace that a reload finds, or if the first is still live, a duplicate of its browser tab. */
async function reopened(workspace: Workspace, { live }: { live: boolean }): Promise<Workspace> {
  await workspace.save(live);
  const next = new Workspace(SETUPS);
  await next.restore();
  return next;
}

/** Waits for work that yields turns, with the mocked clock running. */
async function withClock<T>(mock: TestContext["mock"], work: Promise<T>): Promise<T> {
  const ticking = Symbol();
  while ((await Promise.race([work, settle(ticking)])) === ticking) mock.timers.tick(1);
  return work;
}

let workspace: Workspace;

beforeEach(async (context) => {
  // The tests say when to save, so that no timer of one writes during the next.
  if ("mock" in context) context.mock.timers.enable({ apis: ["setTimeout"] });
  sessionStorage.clear();
  for (const { id } of await listDrafts()) await deleteDraft(id);
  workspace = new Workspace(SETUPS);
});

test("each tab opens on its example and keeps its own text", () => {
  workspace.edit({ input: "mine" });
  workspace.show("game");
  assert.equal(workspace.doc.value.input, "second example");
  workspace.show("assignment");
  assert.equal(workspace.doc.value.input, "mine");
});

test("an example gets no draft until its text is edited, and edits go to one draft", async () => {
  workspace.setOptions({ sense: "min" });
  assert.deepEqual(await drafted(workspace), []);
  workspace.edit({ input: "1" });
  workspace.edit({ input: "1 2" });
  assert.deepEqual(await drafted(workspace), ["1 2"]);
});

test("a replaced or emptied text stays as a draft", async () => {
  workspace.replaceInput("a");
  workspace.replaceInput("b");
  workspace.edit({ input: "" });
  workspace.edit({ input: "c" });
  assert.deepEqual(await drafted(workspace), ["a", "b", "c"]);
});

test("a link's text is drafted when it is replaced, and only once", async () => {
  workspace.open("game", docOf("linked"), "copy");
  assert.deepEqual(await drafted(workspace), []);
  for (const _ of ["first", "again"]) {
    workspace.open("game", docOf("linked"), "copy");
    workspace.open("game", docOf("example"), "example");
    assert.deepEqual(await drafted(workspace), ["linked"]);
  }
});

test("changes to an opened draft go to a new one", async () => {
  workspace.replaceInput("old");
  const [draft] = await workspace.drafts.list();
  assert.ok(draft);
  const other = new Workspace(SETUPS);
  await other.openDraft(draft.id);
  other.edit({ input: `${other.doc.value.input}er` });
  assert.deepEqual(await drafted(other), ["old", "older"]);
});

test("deleting the draft of the open text leaves that text", async () => {
  workspace.replaceInput("open");
  for (const { id } of await workspace.drafts.list()) await workspace.discard(id);
  assert.deepEqual(await drafted(workspace), []);
  assert.equal(workspace.doc.value.input, "open");
});

test("a reload goes on with the same draft, and a duplicate tab starts its own", async () => {
  workspace.open("game", docOf("a"), "own");
  const reloaded = await reopened(workspace, { live: false });
  assert.deepEqual([reloaded.problem.value, reloaded.doc.value.input], ["game", "a"]);
  reloaded.edit({ input: "b" });
  assert.deepEqual(await drafted(reloaded), ["b"]);
  const duplicate = await reopened(reloaded, { live: true });
  duplicate.edit({ input: "c" });
  assert.deepEqual(await drafted(duplicate), ["b", "c"]);
});

test("a draft has the time of its last change, however often the page is reloaded", async ({ mock }) => {
  const now = mock.method(Date, "now", () => 1000);
  workspace.open("game", docOf("1 ".repeat(LONGEST_IN_SESSION)), "own");
  now.mock.mockImplementation(() => 2000);
  workspace.open("assignment", docOf("a"), "own");
  now.mock.mockImplementation(() => 3000);
  const reloaded = await reopened(await reopened(workspace, { live: false }), { live: false });
  const times = async () => (await reloaded.drafts.list()).map(({ problem, time }) => `${problem} ${time}`);
  assert.deepEqual(await times(), ["assignment 2000", "game 1000"]);
  reloaded.show("game");
  reloaded.edit({ answer: "1" });
  assert.deepEqual(await times(), ["game 3000", "assignment 2000"]);
});

test("an example is stored as the format says, and is still an example after a reload", async () => {
  workspace.show("game");
  const reloaded = await reopened(workspace, { live: false });
  const { slots } = JSON.parse(sessionStorage.getItem("saddle:1") ?? "");
  assert.deepEqual(slots, { game: { doc: docOf("second example"), stock: true } });
  reloaded.replaceInput("mine");
  assert.deepEqual(await drafted(reloaded), ["mine"]);
});

test("a text too long for the session is at risk until it is saved, and comes back from its draft", async () => {
  const long = "1".repeat(LONGEST_IN_SESSION + 1);
  workspace.replaceInput(long);
  assert.equal(workspace.atRisk(), true);
  const reloaded = await reopened(workspace, { live: false });
  assert.equal(workspace.atRisk(), false);
  assert.ok(String(sessionStorage.getItem("saddle:1")).length < 1000);
  assert.ok(reloaded.doc.value.input === long);
});

test("when storage is full the user is told, and drafts wait in memory until there is room", async ({ mock }) => {
  const put = mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("", "QuotaExceededError");
  });
  workspace.replaceInput("held");
  assert.deepEqual(await drafted(workspace), ["held"]);
  assert.deepEqual([workspace.drafts.failure.value, workspace.atRisk()], ["full", true]);
  put.mock.restore();
  await workspace.save(true);
  assert.deepEqual(
    [(await listDrafts()).length, workspace.drafts.failure.value, workspace.atRisk()],
    [1, undefined, false],
  );
});

test("a file is read again in another encoding, into the same draft", async ({ mock }) => {
  await withClock(mock, openFile(workspace, RUSSIAN, ""));
  const bytes = new Uint8Array(await RUSSIAN.arrayBuffer());
  assert.equal(workspace.doc.value.input, "Иван;1;2\n");
  assert.deepEqual(workspace.file.value, { bytes, encoding: "windows-1251" });
  workspace.reread({ bytes, encoding: "windows-1252" });
  assert.deepEqual(workspace.file.value, { bytes, encoding: "windows-1252" });
  assert.deepEqual(await drafted(workspace), ["Èâàí;1;2\n"]);
});

test("a file's encoding lasts just as long as its text", () => {
  const file = { bytes: Uint8Array.of(0x31), encoding: "koi8-r" };
  const endings = [
    () => workspace.edit({ input: "12" }),
    () => workspace.replaceInput("1"),
    () => workspace.open("assignment", docOf("example"), "example"),
    () => workspace.show("game"),
  ];
  for (const end of endings) {
    workspace.replaceInput("1", { file });
    workspace.setOptions({ sense: "min" });
    workspace.edit({ answer: "1 0" });
    assert.equal(workspace.file.value, file);
    end();
    assert.equal(workspace.file.value, undefined);
  }
});

test("a file that cannot be opened leaves the text, and its error goes at the next change", async () => {
  await openFile(workspace, new File([" \n"], "empty.txt"), "");
  assert.deepEqual([workspace.doc.value.input, workspace.openError.value?.code], ["first example", "text.empty"]);
  workspace.edit({ input: "1" });
  assert.equal(workspace.openError.value, undefined);
});

const LONG = "1".repeat(LONGEST_IN_SESSION + 1);

test("a link with the same table leaves the user's draft as it was", async () => {
  workspace.replaceInput("table");
  workspace.open("assignment", { ...docOf("table"), options: { sense: "min" } }, "copy");
  workspace.replaceInput("");
  const senses = (await workspace.drafts.list()).map(({ options }) => options.sense);
  assert.deepEqual(senses.sort(), ["min", undefined]);
});

test("a long text survives a reload wherever it came from, with its last options", async () => {
  for (const origin of ["copy", "example", "own"] as const) {
    workspace.open("game", docOf(LONG + origin), origin);
    await workspace.save(true);
    workspace.setOptions({ sense: "min" });
    const { input, options } = (await reopened(workspace, { live: false })).doc.value;
    assert.deepEqual([input.slice(LONG.length), options.sense], [origin, "min"]);
  }
});

test("long tests and copies do not pile up as drafts", async () => {
  for (const seed of "123") workspace.openExample("game", docOf(seed + LONG));
  for (const _ of "123") workspace.open("assignment", docOf(LONG), "copy");
  assert.deepEqual(
    (await drafted(workspace)).map((preview) => preview[0]),
    ["1", "3"],
  );
});

test("a text whose draft another tab deletes is not lost", async () => {
  for (const input of ["short", LONG]) {
    workspace.replaceInput(input);
    const other = new Workspace(SETUPS);
    const held = workspace.currentDraft();
    for (const { id } of await workspace.drafts.list()) await other.discard(id);
    while (workspace.currentDraft() === held) await settle();
    await workspace.save(true);
    assert.ok((await reopened(workspace, { live: false })).doc.value.input === input);
    workspace.replaceInput("");
    assert.deepEqual(await drafted(workspace), [input.slice(0, 80)]);
  }
});

test("a deletion is stored at once, and can be taken back", async () => {
  workspace.replaceInput("1", { name: "plan.csv" });
  const [draft] = await workspace.drafts.list();
  assert.equal(draft?.name, "plan.csv");
  const putBack = await workspace.discard(draft.id);
  assert.deepEqual(await listDrafts(), []);
  await putBack();
  assert.deepEqual(await listDrafts(), [draft]);
});

test("a long draft is stored as a string where a blob is refused", async ({ mock }) => {
  const { put } = IDBObjectStore.prototype;
  mock.method(IDBObjectStore.prototype, "put", function (this: IDBObjectStore, value: unknown, key: string) {
    if (value instanceof Blob) throw new DOMException("", "DataCloneError");
    return put.call(this, value, key);
  });
  workspace.replaceInput(LONG.repeat(6));
  const reloaded = await withClock(mock, reopened(workspace, { live: false }));
  assert.equal(reloaded.doc.value.input.length, 6 * LONG.length);
});

test("one gesture is one undo, however many changes it makes", () => {
  workspace.replaceInput("0");
  const drag = { in: "picture" } as const;
  for (let k = 1; k <= 1000; k++) workspace.edit({ input: String(k) }, drag);
  workspace.setOptions({ sense: "min" });
  workspace.setOptions({ header: "no" });
  const after = (direction: "undo" | "redo") => {
    workspace.step(direction);
    return [workspace.doc.value.input, workspace.doc.value.options];
  };
  assert.deepEqual(after("undo"), ["1000", { sense: "min" }]);
  const epoch = workspace.changesOutside("picture");
  assert.deepEqual([after("undo"), workspace.changesOutside("picture")], [["0", { sense: "min" }], epoch]);
  assert.deepEqual(after("undo"), ["first example", {}]);
  assert.deepEqual([workspace.can("undo"), after("redo")], [false, ["0", { sense: "min" }]]);
  workspace.edit({ input: "other" });
  assert.equal(workspace.can("redo"), false);
});

test("a notice goes at the next change", () => {
  workspace.notice.value = { code: "share.local" };
  workspace.show("game");
  assert.equal(workspace.notice.value, undefined);
});

test("a new text starts from the defaults, whoever set the old one's options", () => {
  for (const origin of ["own", "copy", "example"] as const) {
    workspace.open("assignment", { input: origin, options: { sense: "min", header: "no" }, answer: "7" }, origin);
    workspace.replaceInput("1\r\n2");
    assert.deepEqual(workspace.doc.value, { ...docOf("1\n2"), unasked: true });
  }
});

test("what was set on an empty editor carries over", () => {
  workspace.setOptions({ format: "csv" });
  workspace.edit({ input: "" });
  workspace.setOptions({ sense: "min" });
  workspace.edit({ input: "1" });
  assert.deepEqual(workspace.doc.value.options, { sense: "min" });
});

test("everything carries over to a text with the same first line, and a row's role follows the row", () => {
  const options = { sense: "min", perColumn: "Maps, 2", skipRows: "3" };
  workspace.open("assignment", { input: "Name,First\nAda,Maps\nTest,Maps", options, answer: "7" }, "own");
  workspace.replaceInput("Name,First\r\nAda,Dock\r\nTest,Dock");
  assert.deepEqual([workspace.doc.value.options, workspace.doc.value.answer], [options, "7"]);
  workspace.replaceInput("");
  workspace.replaceInput("Name,First\nAda,Maps\nBo,Maps\nTest,Dock");
  assert.deepEqual(workspace.doc.value.options, { ...options, skipRows: "4" });
  workspace.replaceInput("Name,First\nTest,Dock\nBo,Maps\nAda,Maps");
  assert.equal(workspace.doc.value.options.skipRows, "2");
  workspace.replaceInput("Name,First\nUma,Dock\nVic,Maps\nWes,Maps");
  assert.equal(workspace.doc.value.options.skipRows, undefined);
});

test("nothing carries over from one contest's test to the next of its size", () => {
  workspace.open("assignment", { input: "2\n0 0\n4 0", options: { sense: "min" }, answer: "2 1" }, "own");
  workspace.replaceInput("2\n1 1\n9 9");
  assert.deepEqual([workspace.doc.value.options, workspace.doc.value.answer], [{}, ""]);
});

test("of the two documents that an earlier release kept in one tab, the user's opens, and neither is lost", async () => {
  const stored = (input: string, kind: object) => ({ doc: docOf(input), ...kind });
  for (const [game, open, drafts] of [
    [stored("example", { stock: true }), "mine", []],
    [stored("linked", { copy: true }), "linked", ["mine"]],
  ] as const) {
    const slots = { bimatrix: stored("mine", { copy: true }), game };
    sessionStorage.setItem("saddle:1", JSON.stringify({ problem: "assignment", address: "", slots }));
    const next = new Workspace(SETUPS);
    await next.restore();
    next.show("game");
    assert.deepEqual([next.doc.value.input, await drafted(next)], [open, drafts]);
  }
});
