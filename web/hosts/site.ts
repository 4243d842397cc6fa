/** The entry of the site. */
import "../style/style.css";
import { start } from "../app.js";
import { engine } from "./early";

async function singleFile(): Promise<string> {
  const response = await fetch("saddle.html");
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  return response.text();
}

const workbookWorker = new URL(WORKBOOK_WORKER_PATH, import.meta.url);

start({ engine, workbookWorker, saved: "", singleFile });
