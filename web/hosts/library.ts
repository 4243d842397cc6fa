/** The entry of saddle.js. */
import { fetchModule, scriptAddress, spawnWorker } from "../engine/browser";
import { Engine } from "../engine/engine";
import { nodePlatform } from "../engine/node";
import { packed } from "../engine/pack";
import type { Platform } from "../engine/protocol";
import type * as Api from "../engine/saddle";

function browserPlatform(wasm: string | URL): Platform {
  const worker = scriptAddress(WORKER_SOURCE);
  return {
    compile: (onProgress) => fetchModule(wasm, WASM_BYTES, onProgress),
    spawn: (receive) => spawnWorker(worker, receive),
  };
}

export const load: typeof Api.load = async ({ wasm = new URL(WASM_PATH, import.meta.url), onProgress } = {}) => {
  const platform = typeof Worker === "undefined" ? await nodePlatform(wasm, WORKER_SOURCE) : browserPlatform(wasm);
  const engine = new Engine(platform, "solvers");
  engine.onLoad = (done) => onProgress?.({ phase: "load", done, elapsed: 0, memory: 0 });
  await engine.ready;
  return {
    solve: async (request, options) => engine.solve(packed(request), options),
    generate: (request, options) => engine.generate(request, options),
    close: () => engine.close(),
  };
};
