/** The built site on a plain host, and a driver for its page. Every test also fails on an error in the page, or a request elsewhere. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { host, ROOT } from "./support.mjs";

export { expect };
export const DIST = join(ROOT, "dist");

export const fragment = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");

/** A seeded table of small integers. */
export function table(rows, cols, seed = 1) {
  let state = seed;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state % 1000;
  };
  return `${Array.from({ length: rows }, () => Array.from({ length: cols }, next).join(" ")).join("\n")}\n`;
}

const PANELS = ["steps", "check", "proof", "whatif", "exports"];

/** Each contest's own example. */
export const CONTEST = {
  assignment: { problem: "assignment", input: "4\n7 2 9 4\n6 8 3 5\n1 9 7 2\n8 4 6 3\n" },
  game: { problem: "game", input: "4\n1000 7 0 10\n2 1000 9 4\n10 1 1000 6\n0 3 5 1000\n" },
  center: { problem: "center", input: "6\n-4 1\n2 6\n7 3\n3 -2\n0 0\n-1 -3\n" },
};

/** Fails on anything that axe finds in a part of the page. */
export async function expectAccessible(page, part = "html") {
  const { violations } = await new AxeBuilder({ page }).include(part).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 150))}`)).toEqual([]);
}

/** Fails on anything that axe finds, and on a page that is wider than the screen. */
export async function expectSound(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

export class Saddle {
  constructor(page, url) {
    Object.assign(this, { page, url, editor: page.locator("#input .cm-content") });
  }

  async open(fields = {}, state = "solved") {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.url}#${typeof fields === "string" ? fields : fragment(fields)}`);
    await this.reaches(state);
  }

  reaches(state) {
    return expect(this.page.locator("#status")).toHaveAttribute("data-state", state);
  }

  shows(value) {
    return expect(this.page.locator("#value")).toHaveAttribute("data-exact", value);
  }

  says(selector, text) {
    return expect(this.page.locator(selector)).toContainText(text);
  }

  /** Returns the lines that the editor has drawn. */
  lines() {
    return this.editor.locator(".cm-line").allTextContents();
  }

  /** Waits until the editor holds just this text. */
  holds(text) {
    return expect.poll(async () => (await this.lines()).join("\n")).toBe(text);
  }

  async paste(text) {
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  upload(content, name = "input.txt") {
    return this.uploadAll({ [name]: content });
  }

  /** Chooses several files at once, given the content of each by its name. */
  uploadAll(files) {
    const file = ([name, content]) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
    return this.page.setInputFiles("#file", Object.entries(files).map(file));
  }

  /** Opens a panel of the strip, with all that is folded in it, or else toggles a fold. */
  async unfold(id) {
    const { page } = this;
    if (!PANELS.includes(id)) return page.click(`#${id} > summary`);
    if ((await page.getAttribute(`#open-${id}`, "aria-expanded")) === "false") await page.click(`#open-${id}`);
    for (const fold of id === "exports" ? ["more-exports", "handouts"] : [])
      if ((await page.getAttribute(`#${fold}`, "open")) === null) await this.unfold(fold);
  }

  async answers(text) {
    await this.unfold("check");
    await this.page.fill("#answer", text);
  }

  async proves(text) {
    await this.unfold("proof");
    await this.says("#why", text);
  }

  /** Answers the question whether a table holds costs ("min") or scores ("max"). */
  directs(sense) {
    return this.page.click(`.direction[value=${sense}]`);
  }

  async setAmounts(option, text) {
    if (!(await this.page.isVisible("#amounts"))) await this.page.click("#col-amount");
    await this.page.fill(`#${option}`, text);
  }

  async copied(button) {
    const clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.page.click(button);
    await expect.poll(clipboard).not.toBe("");
    return clipboard();
  }

  async downloaded(extension) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click(`#save-${extension}`)]);
    return readFile(await download.path());
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await host(DIST);
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  saddle: async ({ page, context, site }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    context.on(
      "request",
      (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()),
    );
    await use(new Saddle(page, site));
    expect(faults).toEqual([]);
  },
});
