/** The engine's platform in Node. */
import type { FromWorker, Platform } from "./protocol";

/** Imports by a name that a browser's bundler does not follow. */
const builtin = <T>(name: string): Promise<T> => import(/* webpackIgnore: true */ /* @vite-ignore */ name);

export async function nodePlatform(wasm: string | URL, workerSource: string): Promise<Platform> {
  const { readFile } = await builtin<typeof import("node:fs/promises")>("node:fs/promises");
  const { Worker } = await builtin<typeof import("node:worker_threads")>("node:worker_threads");
  const file = String(wasm).startsWith("file:") ? new URL(wasm) : wasm; // as import.meta.resolve gives it
  return {
    compile: async () => WebAssembly.compile(new Uint8Array(await readFile(file))),
    spawn(receive) {
      // A worker would otherwise inherit flags, such as --input-type, that kill it.
      const worker = new Worker(workerSource, { eval: true, execArgv: [] });
      worker.on("message", (message: FromWorker) => receive(message));
      worker.on("error", (error) => receive({ type: "died", reason: error.message }));
      return {
        send: (message, transfer) => worker.postMessage(message, transfer),
        stop: () => void worker.terminate(),
        hold: (busy) => void (busy ? worker.ref() : worker.unref()),
      };
    },
  };
}
