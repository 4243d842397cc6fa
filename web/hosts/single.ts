/** The entry of saddle.html, which holds its own worker and WebAssembly. */
import "../style/style.css";
import { start } from "../app.js";
import { scriptAddress, spawnWorker } from "../engine/browser";
import { Engine } from "../engine/engine";
import { inflate } from "../link/pack";

const inlined = (id: string): string => document.getElementById(id)?.textContent ?? "";
const pristine = `<!doctype html>\n${document.documentElement.outerHTML}`;
const worker = scriptAddress(WORKER_SOURCE);

start({
  engine: new Engine({
    compile: async () => WebAssembly.compile(await (await inflate(inlined("wasm"), WASM_BYTES)).arrayBuffer()),
    spawn: (receive) => spawnWorker(worker, receive),
  }),
  workbookWorker: scriptAddress(WORKBOOK_WORKER_SOURCE),
  saved: inlined("saved"),
  singleFile: async () => pristine,
});
