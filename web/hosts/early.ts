/** The site's engine. This script is built apart and runs at once, while the page's is still on its way. */
import { fetchModule, spawnWorker } from "../engine/browser";
import { Engine } from "../engine/engine";

export const engine = new Engine({
  compile: (onProgress) => fetchModule(new URL(WASM_PATH, import.meta.url), WASM_BYTES, onProgress),
  spawn: (receive) => spawnWorker(new URL(WORKER_PATH, import.meta.url), receive),
});
