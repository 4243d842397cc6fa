/** The worker: it starts the Go program and passes calls to it. It runs as a classic script, in browsers and in Node. */
import "go:wasm_exec";
import type { Call, FromWorker, Method, ToWorker, WarmUp } from "./protocol";
import type { Progress } from "./saddle";

type Listener = (phase: Progress["phase"], done: number) => void;
type Exports = Record<Method, (request: object, input: Uint8Array, listen: Listener) => Uint8Array | undefined> & {
  collect(): void;
};

interface Parent {
  postMessage(message: FromWorker, transfer: ArrayBuffer[]): void;
  addEventListener(type: "message", listener: (event: { data: ToWorker }) => void): void;
}

const scope = globalThis as unknown as Parent & {
  Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
  saddleReady(exports: Exports): void;
  require?(name: string): { parentPort: Parent };
};
const parent = scope.require?.("node:worker_threads").parentPort ?? scope;
const post = (message: FromWorker, ...transfer: ArrayBuffer[]): void => parent.postMessage(message, transfer);

/** The least time between two reports of one phase, in milliseconds. */
const REPORT_EVERY = 50;
/** Garbage is collected after a job with this many bytes of input, so that the next can reuse the room. */
const COLLECT_AFTER = 1 << 20;

/** How long there must have been no call, in milliseconds, before the worker warms up. */
const IDLE = 150;
/** Each is a request, and the test that is its input. */
const WARM_UPS: [Record<string, string>, { problem: string; family: string; size: string }][] = [
  [{ problem: "assignment" }, { problem: "assignment", family: "random", size: "250" }],
  [{ problem: "assignment" }, { problem: "assignment", family: "products", size: "150" }],
  [{ problem: "center" }, { problem: "center", family: "random", size: "30000" }],
  [{ problem: "game" }, { problem: "assignment", family: "small", size: "101" }],
  [
    { problem: "transport", perRow: "3", perColumn: "4" },
    { problem: "assignment", family: "random", size: "200" },
  ],
];

let lastCall = 0;
let exported: Exports;
let first: WebAssembly.Exports;
let memory: WebAssembly.Memory;

async function start(module: WebAssembly.Module, warm: WarmUp): Promise<void> {
  const go = new scope.Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  first = instance.exports;
  memory = first.mem as WebAssembly.Memory;
  scope.saddleReady = (exports) => {
    exported = exports;
    lastCall = performance.now();
    post({ type: "ready" });
    if (warm !== "nothing") setTimeout(precompile);
    if (warm === "solvers") warmUp([...WARM_UPS]);
  };
  await go.run(instance);
  throw new Error("the solver stopped");
}

/** Adds the rest of the solvers to the running program, as devserver/relink has split them off. */
function complete(rest: WebAssembly.Module): void {
  const table = new Proxy({}, { get: (_, place) => (first.table as WebAssembly.Table).get(Number(place)) });
  new WebAssembly.Instance(rest, { first, table });
}

/** Compiles what every first answer needs, while the page may still be starting. */
function precompile(): void {
  const table = new TextEncoder().encode("Who,Oven,Till\nAda,1,2\nBo,3,5\n");
  exported.solve({ problem: "assignment", sense: "min", want: ["picture"] }, table, () => {});
}

/**
 * A browser compiles each function when it is first called, and optimises it only once it has run hot.
 * So while the first worker has nothing to do, it solves a few generated tests, each in a few hundredths of a second.
 */
function warmUp(remaining: typeof WARM_UPS): void {
  setTimeout(() => {
    const next = performance.now() - lastCall >= IDLE && remaining.shift();
    if (next) {
      const [request, test] = next;
      const generated = exported.generate({ ...test, seed: "1" }, new Uint8Array(), () => {});
      const { input } = parse(generated) as { input: string };
      exported.solve(request, new TextEncoder().encode(input), () => {});
    }
    if (remaining.length) warmUp(remaining);
    else exported.collect();
  }, 10);
}

function parse(json: Uint8Array | undefined): unknown {
  // A Go program that has run out of memory returns nothing, and never runs again. A panic comes back as an error.
  if (!json) throw new Error("the solver ran out of memory");
  return JSON.parse(new TextDecoder().decode(json));
}

function call({ method, request, buffer, length }: Call): void {
  const began = performance.now();
  let last = { phase: "", elapsed: 0 };
  const json = exported[method](request, new Uint8Array(buffer, 0, length), (phase, done) => {
    const progress = { phase, done, elapsed: performance.now() - began, memory: memory.buffer.byteLength };
    if (phase === last.phase && progress.elapsed - last.elapsed < REPORT_EVERY) return;
    last = progress;
    post({ type: "progress", progress });
  });
  post({ type: "done", result: parse(json), buffer, memory: memory.buffer.byteLength }, buffer);
  if (length >= COLLECT_AFTER) exported.collect();
  lastCall = performance.now();
}

parent.addEventListener("message", async ({ data }) => {
  try {
    if ("module" in data) await start(data.module, data.warm);
    else if ("rest" in data) complete(data.rest);
    else call(data);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    post({ type: "died", reason, trapped: error instanceof WebAssembly.RuntimeError });
  }
});
