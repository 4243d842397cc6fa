/** The entry of the site. */
import "../style/style.css";
import { start } from "../app.js";
import { hostedEngine } from "./hosted";

async function singleFile(): Promise<string> {
  const response = await fetch("saddle.html");
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  return response.text();
}

start({ engine: hostedEngine(), workbookWorker: WORKBOOK_WORKER_PATH, saved: "", singleFile });
