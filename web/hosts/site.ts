/** The entry of the site. It is small, so that the engine starts while the rest of the page is still being parsed. */
import "../style/style.css";
import { fetchModule, spawnWorker } from "../engine/browser";
import { Engine } from "../engine/engine";

const engine = new Engine({
  compile: (onProgress) => fetchModule(new URL(WASM_PATH, import.meta.url), WASM_BYTES, onProgress),
  spawn: (receive) => spawnWorker(new URL(WORKER_PATH, import.meta.url), receive),
});

async function singleFile(): Promise<string> {
  const response = await fetch("saddle.html");
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  return response.text();
}

const workbookWorker = new URL(WORKBOOK_WORKER_PATH, import.meta.url);

import("../app.js").then(({ start }) => start({ engine, workbookWorker, saved: "", singleFile }));
