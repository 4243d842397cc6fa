/** The built site on a plain host, and a driver for its page. Every test also fails on an error in the page, or a request elsewhere. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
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

  /** Waits until the editor holds just this text. */
  holds(text) {
    const lines = () => this.editor.locator(".cm-line").allTextContents();
    return expect.poll(async () => (await lines()).join("\n")).toBe(text);
  }

  async paste(text) {
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  upload(content, name = "input.txt") {
    return this.page.setInputFiles("#file", {
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    });
  }

  unfold(id) {
    return this.page.click(`#${id} > summary`);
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
