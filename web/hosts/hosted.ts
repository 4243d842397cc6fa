import { fetchModule, spawnWorker } from "../engine/browser";
import { Engine } from "../engine/engine";

/** Returns the site's engine, which the first call from any of its scripts starts. */
export function hostedEngine(): Engine {
  const shared = globalThis as { saddleEngine?: Engine };
  shared.saddleEngine ??= new Engine({
    compile: (onProgress) => fetchModule(WASM_PATH, WASM_BYTES, onProgress),
    compileRest: () => fetchModule(REST_PATH),
    spawn: (receive) => spawnWorker(WORKER_PATH, receive),
  });
  return shared.saddleEngine;
}
