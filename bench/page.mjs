/** Measures the page itself: its first load, and how long its frames block. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { ROOT } from "../e2e/support.mjs";

/** @typedef {import("@playwright/test").Browser} Browser */

const SOLVED = "#status[data-state=solved]";

/**
 * Opens a page with an empty cache, and returns the time from navigation to its first answer, and the files that it fetched.
 * @param {Browser} browser
 * @param {string} url
 * @returns {Promise<{time: number, files: string[]}>}
 */
export async function firstAnswer(browser, url) {
  const context = await browser.newContext();
  const files = new Set();
  context.on("request", (request) => files.add(request.url()));
  await context.addInitScript((solved) => {
    globalThis.answered = new Promise((resolve) => {
      const look = () => document.querySelector(solved) && resolve(performance.now());
      new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
    });
  }, SOLVED);
  const page = await context.newPage();
  await page.waitForTimeout(500); // for the new browser processes to settle
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => globalThis.answered);
  await page.waitForTimeout(500); // for what the page fetches straight after its first answer
  await context.close();
  return { time, files: [...files].filter((file) => file.startsWith("http")) };
}

/**
 * @param {string[]} files addresses under the site
 * @param {string} site
 * @returns {number} their bytes in brotli
 */
export function brotliSize(files, site) {
  const read = (file) => readFileSync(join(ROOT, "dist", file.slice(site.length) || "index.html"));
  return files.reduce((sum, file) => sum + brotliCompressSync(read(file)).length, 0);
}

/**
 * Opens a workload in the page, points at its picture, pans and zooms, and then shows and scrolls its table view.
 * Returns the longest task on the page's thread during each, in milliseconds; 0 means under 50.
 * @param {Browser} browser
 * @param {string} root the address of the project's root
 * @param {{problem: string, input: string}} workload
 * @returns {Promise<{opening: number, using: number, scrolling: number}>}
 */
export async function longestTasks(browser, root, { problem, input }) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 1400 } });
  await page.goto(`${root}dist/#problem=${problem}&sense=min&input=`);
  await page.waitForSelector("#status[data-state=empty]");
  const file = join(mkdtempSync(join(tmpdir(), "saddle-")), "input.txt");
  writeFileSync(file, input);
  await page.evaluate(() => {
    globalThis.tasks = [];
    new PerformanceObserver((list) =>
      globalThis.tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  const longest = async () => {
    await page.waitForTimeout(800);
    return page.evaluate(() => Math.max(0, ...globalThis.tasks.splice(0)));
  };
  await page.setInputFiles("#file", file);
  await page.waitForSelector(SOLVED);
  const opening = await longest();
  const { x, y } = await page.locator("#picture svg").first().boundingBox();
  await page.mouse.click(x + 100, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 180, { steps: 20 });
  await page.mouse.up();
  for (let turn = 0; turn < 5; turn++) await page.mouse.wheel(0, -300);
  const using = await longest();
  await page.click("#view [value=table]");
  await page.hover("#grid .cell");
  for (let turn = 0; turn < 40; turn++) await page.mouse.wheel(turn * 40, turn ** 4);
  const scrolling = await longest();
  await page.close();
  rmSync(dirname(file), { recursive: true });
  return { opening, using, scrolling };
}
