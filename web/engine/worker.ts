/** The worker: it starts the Go program and passes calls to it. It runs as a classic script, in browsers and in Node. */
import "go:wasm_exec";
import type { Call, FromWorker, Method, ToWorker } from "./protocol";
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

let exported: Exports;
let memory: WebAssembly.Memory;

async function start(module: WebAssembly.Module): Promise<void> {
  const go = new scope.Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  memory = instance.exports.mem as WebAssembly.Memory;
  scope.saddleReady = (exports) => {
    exported = exports;
    post({ type: "ready" });
  };
  await go.run(instance);
  throw new Error("the solver stopped");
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
  // A Go program that has run out of memory returns nothing, and never runs again.
  if (!json) throw new Error("the solver ran out of memory");
  const result: unknown = JSON.parse(new TextDecoder().decode(json));
  post({ type: "done", result, buffer, memory: memory.buffer.byteLength }, buffer);
  if (length >= COLLECT_AFTER) exported.collect();
}

parent.addEventListener("message", async ({ data }) => {
  try {
    if ("module" in data) await start(data.module);
    else call(data);
  } catch (error) {
    post({ type: "died", reason: error instanceof Error ? error.message : String(error) });
  }
});
