import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { FakePlatform, type FakeWorker } from "../testing/workers";
import { Engine } from "./engine";
import type { CallOptions, Progress, Response } from "./saddle";

const PROGRESS: Progress = { phase: "solve", done: 0.5, elapsed: 1, memory: 1 };

interface Rig {
  engine: Engine;
  platform: FakePlatform;
  first: FakeWorker;
  solve(input: string, options?: CallOptions): Promise<Response>;
}

function starting(platform = new FakePlatform()): Rig {
  const engine = new Engine(platform);
  const solve: Rig["solve"] = (input, options) => engine.solve({ problem: "game", input }, options);
  return { engine, platform, first: platform.latest(), solve };
}

function started(): Rig {
  const rig = starting();
  rig.first.post({ type: "ready" });
  return rig;
}

test("jobs wait for the worker, then run one at a time and in order", async () => {
  const { first, solve } = starting();
  const answers = Promise.all([solve("1"), solve("é 2")]);
  await settle();
  assert.deepEqual(first.inputs(), []);
  first.post({ type: "ready" });
  await settle();
  assert.deepEqual(first.inputs(), ["1"]);
  first.finish("one");
  await settle();
  assert.deepEqual(first.inputs(), ["1", "é 2"]);
  assert.equal(first.held, true);
  first.finish("two");
  assert.deepEqual(await answers, ["one", "two"]);
  assert.equal(first.held, false);
});

test("an aborted job that is waiting never runs", async () => {
  const { first, solve } = started();
  const stop = new AbortController();
  void solve("running");
  const waiting = solve("waiting", { signal: stop.signal });
  void solve("next");
  stop.abort();
  await assert.rejects(waiting, { name: "AbortError" });
  await settle();
  first.finish("done");
  await settle();
  assert.deepEqual(first.inputs(), ["running", "next"]);
});

test("an aborted job that runs on costs its worker, whose late answer is ignored", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { platform, first, solve } = started();
  const stop = new AbortController();
  const aborted = solve("slow", { signal: stop.signal });
  const next = solve("next");
  await settle();
  stop.abort();
  await assert.rejects(aborted, { name: "AbortError" });
  mock.timers.tick(1000);
  assert.equal(first.stopped, true);

  const second = platform.latest();
  second.post({ type: "ready" });
  await settle();
  first.finish("late");
  second.finish("right");
  assert.equal(await next, "right");
  assert.deepEqual([first.warm, second.warm], ["firstAnswer", "nothing"]);
});

test("an aborted job that ends at once keeps its worker, and reports no more progress", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { first, solve } = started();
  const stop = new AbortController();
  const reports: Progress[] = [];
  const aborted = solve("quick", { signal: stop.signal, onProgress: (progress) => reports.push(progress) });
  await settle();
  first.post({ type: "progress", progress: PROGRESS });
  stop.abort();
  first.post({ type: "progress", progress: PROGRESS });
  first.finish("done");
  mock.timers.tick(1000);
  await assert.rejects(aborted, { name: "AbortError" });
  assert.deepEqual(reports, [PROGRESS]);
  assert.equal(first.stopped, false);
});

test("a worker that has grown large answers, and is then replaced", async () => {
  const { platform, first, solve } = started();
  const answer = solve("1");
  await settle();
  first.finish("large", 200 << 20);
  assert.equal(await answer, "large");
  assert.equal(first.stopped, true);
  assert.equal(platform.workers.length, 2);
});

test("a worker's death fails its job alone", async () => {
  const { platform, first, solve } = started();
  const [fatal, next] = [solve("fatal"), solve("next")];
  await settle();
  first.post({ type: "died", reason: "no memory" });
  await assert.rejects(fatal, { name: "EngineError", stage: "run", message: "no memory" });
  platform.latest().post({ type: "ready" });
  await settle();
  assert.deepEqual(platform.latest().inputs(), ["next"]);
  platform.latest().finish("fine");
  assert.equal(await next, "fine");
});

test("after a replacement fails to start, the next call tries another", async () => {
  const { platform, first, solve } = started();
  first.post({ type: "died", reason: "crash" });
  const waiting = solve("1");
  platform.latest().post({ type: "died", reason: "offline" });
  await assert.rejects(waiting, { stage: "run", message: "offline" });
  void solve("2");
  assert.equal(platform.workers.length, 3);
});

test("a failed download fails the engine and every call", async () => {
  const platform = new FakePlatform();
  platform.compile = () => Promise.reject(new Error("HTTP 404"));
  const { engine, solve } = starting(platform);
  const failure = { stage: "load", message: "HTTP 404" };
  await Promise.all([assert.rejects(solve("early"), failure), assert.rejects(engine.ready, failure)]);
  await assert.rejects(solve("late"), failure);
});

test("a request that cannot be sent is rejected, and the queue goes on", async () => {
  const { engine, first, solve } = started();
  const unsendable = engine.solve({ problem: "game", input: "1", sense: (() => {}) as never });
  void solve("next");
  await assert.rejects(unsendable, { name: "DataCloneError" });
  await settle();
  assert.deepEqual(first.inputs(), ["next"]);
});

test("closing stops the worker, and rejects running, waiting and later calls", async () => {
  const { engine, first, solve } = started();
  const calls = [solve("running"), solve("waiting")];
  engine.close();
  await Promise.all([...calls, solve("later")].map((call) => assert.rejects(call, /closed/)));
  assert.equal(first.stopped, true);
});

test("a table's text is sent once, and again to a worker that has replaced the one that had it", async () => {
  const { engine, platform, first } = started();
  const [table, window] = [{ problem: "game", input: "1 2" } as const, { row: 0, col: 0, rows: 1, cols: 1 }];
  void engine.view(table, window);
  const failed = assert.rejects(engine.view(table, window), /staged/);
  void engine.view(table, window);
  await settle();
  first.finish("first");
  await settle();
  assert.deepEqual(first.inputs(), ["1 2", ""]);
  assert.deepEqual(first.calls[1]?.request, { problem: "game", window, kept: true });
  first.post({ type: "died", reason: "staged" });
  await failed;
  platform.latest().post({ type: "ready" });
  await settle();
  assert.deepEqual(platform.latest().inputs(), ["1 2"]);
});

test("a worker that a table has made big lives until another table comes", async () => {
  const { engine, platform, first } = started();
  const table = { problem: "game", input: "1 2" } as const;
  for (const request of [table, table, { ...table, input: "3 4" }]) void engine.edit(request, { action: "addRow" });
  for (const stopped of [false, true]) {
    await settle();
    first.finish("edited", 1 << 30);
    assert.equal(first.stopped, stopped);
  }
  platform.latest().post({ type: "ready" });
  await settle();
  assert.deepEqual(platform.latest().inputs(), ["3 4"]);
});

test("the rest of the solvers comes before a job that needs it, or after a trap, and a failed download is tried again", async () => {
  let downloads = 0;
  const compileRest = async () => (downloads++ ? {} : Promise.reject(new Error("offline")));
  const { engine, platform, first, solve } = starting(Object.assign(new FakePlatform(), { compileRest }));
  first.post({ type: "ready" });
  await assert.rejects(engine.solve({ problem: "game", input: "1", want: ["steps"] }), { stage: "load" });
  const answer = solve("2");
  await settle();
  assert.deepEqual([first.inputs(), first.rests], [["2"], 0]);
  first.post({ type: "died", reason: "null function", trapped: true });
  const second = platform.latest();
  second.post({ type: "ready" });
  await settle();
  assert.deepEqual([second.inputs(), second.rests], [["2"], 1]);
  second.post({ type: "died", reason: "unreachable", trapped: true });
  await assert.rejects(answer, { stage: "run" });
});
