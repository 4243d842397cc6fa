/** The entry of saddle.js. */
import { fetchModule, scriptAddress, spawnWorker } from "../engine/browser";
import { Engine } from "../engine/engine";
import { nodeParts } from "../engine/node";
import type { Parts } from "../engine/protocol";
import type * as Api from "../engine/saddle";

function browserParts(wasm: string | URL): Parts {
  const worker = scriptAddress(WORKER_SOURCE);
  return {
    compile: (onProgress) => fetchModule(wasm, WASM_BYTES, onProgress),
    spawn: (receive) => spawnWorker(worker, receive),
  };
}

export const load: typeof Api.load = async ({ wasm = new URL(WASM_PATH, import.meta.url), onProgress } = {}) => {
  const parts = typeof Worker === "undefined" ? await nodeParts(wasm, WORKER_SOURCE) : browserParts(wasm);
  const engine = new Engine(parts);
  engine.onLoad = (done) => onProgress?.({ phase: "load", done, elapsed: 0, memory: 0 });
  await engine.ready;
  return {
    solve: (request, options) => engine.solve(request, options),
    generate: (request, options) => engine.generate(request, options),
    close: () => engine.close(),
  };
};
