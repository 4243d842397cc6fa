/** The entry of the site. */
import { start } from "../app.js";
import { fetchModule, spawnWorker } from "../engine/browser";

start({
  parts: {
    compile: (onProgress) => fetchModule(new URL(WASM_PATH, import.meta.url), WASM_BYTES, onProgress),
    spawn: (receive) => spawnWorker(new URL(WORKER_PATH, import.meta.url), receive),
  },
  saved: "",
  async singleFile() {
    const response = await fetch("saddle.html");
    if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
    return response.text();
  },
});
