/** What the page does while its parts are arriving, and if one does not. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { examples as bimatrix } from "../web/problems/bimatrix/examples.ts";
import { DIST, expect, Saddle, test } from "./fixtures.mjs";

/** Holds back the files that match a pattern, and returns a function that lets them through. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test("the first load, with the editor, is within its budget", async ({ saddle, context }) => {
  const names = new Set();
  context.on("request", (request) => {
    if (request.url().startsWith(saddle.url)) names.add(request.url().slice(saddle.url.length));
  });
  await saddle.open({ problem: "center" });
  await expect(saddle.editor).toBeVisible();
  const sizes = [...names].map((name) => brotliCompressSync(readFileSync(join(DIST, name || "index.html"))).length);
  expect([...names].join()).toContain(".wasm");
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_500_000);
});

test("most examples' first answers come without the rest of the solvers, which is fetched once", async ({
  saddle,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => /rest-.*\.wasm/.test(request.url()) && fetched.push(request.url()));
  await saddle.open();
  for (const tab of ["assignment", "transport", "game", "center"]) {
    await page.click(`#tab-${tab}`);
    const names = await page.$$eval("#examples option", (all) => all.slice(1).map(({ value }) => value));
    for (const name of names.filter((name) => !bimatrix.some((example) => name.includes(example.name)))) {
      await page.selectOption("#examples", name);
      await saddle.reaches("solved");
    }
  }
  expect(fetched).toEqual([]);
  await saddle.paste("0 0\n4 2");
  await saddle.unfold("steps");
  await expect(page.locator(".step")).toBeVisible();
  await saddle.answers("F = 1");
  await saddle.says("#verdict", "Wrong");
  expect(fetched).toHaveLength(1);
});

test("what is typed before the editor arrives is solved, and the editor goes on at the cursor", async ({
  saddle,
  page,
}) => {
  const release = await holdBack(page, "**/editor-*.js");
  await saddle.open({ problem: "assignment", sense: "max", input: "1 2\n3 5" });
  await page.click("#input");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText("7 1\n1 9");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("2");
  await saddle.directs("max");
  await saddle.shows("36");
  await page.focus("#input textarea");
  release();
  await saddle.holds("7 1\n1 29");
  await page.keyboard.type("0");
  await saddle.shows("216");
});

test("without the editor a text can still be typed, and a long one is not cut", async ({ saddle, page }) => {
  await page.route("**/editor-*.js", (route) => route.abort());
  await saddle.open({ problem: "assignment", sense: "max", input: "1 2\n3 5" });
  await saddle.says("#notice", "That did not work");
  await page.fill("#input textarea", "4 0\n0 4");
  await saddle.directs("max");
  await saddle.shows("8");
  await saddle.upload("1 1\n".repeat(6000));
  await saddle.shows("2");
  await expect(page.locator("#input textarea")).not.toBeEditable();
});

test("a language that does not arrive leaves the page working in the one that it has", async ({ saddle, page }) => {
  await page.route("**/ru-*.js", (route) => route.abort());
  await saddle.open({ problem: "assignment", lang: "ru", sense: "max", input: "1 2\n3 5" });
  await saddle.shows("6");
  await page.click("#language");
  await saddle.says("#notice", "The other language did not load");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("the page starts on a host whose own policy forbids inline scripts", async ({ page, site }) => {
  await page.route(site, async (route) => {
    const headers = { "content-type": "text/html", "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };
    await route.fulfill({ body: await (await route.fetch()).body(), headers });
  });
  await new Saddle(page, site).open({ problem: "game" });
});

test("after a long paste before the editor arrives, typing goes on at its end", async ({ saddle, page }) => {
  const release = await holdBack(page, "**/editor-*.js");
  await saddle.open({ problem: "assignment", sense: "max", input: "1 2\n3 5" });
  await page.click("#input");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(`${`11${" ".repeat(600)}22\n`.repeat(40)}50 7`);
  await saddle.directs("max");
  await page.focus("#input textarea");
  await saddle.shows("72");
  release();
  await expect(saddle.editor).toBeFocused();
  await page.keyboard.type("9");
  await saddle.shows("90");
});

test("a slow language does not hold the answer up, and a later choice outlasts a reload", async ({ saddle, page }) => {
  const release = await holdBack(page, "**/ru-*.js");
  await saddle.open({ problem: "assignment", lang: "ru", sense: "max", input: "1 2\n3 5" });
  release();
  await expect(page).toHaveURL(/lang=ru/);
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await page.click("#language");
  await expect(page).not.toHaveURL(/lang=ru/);
  await page.reload();
  await saddle.shows("6");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("the editor's very first keys act at the cursor, whatever is still on its way", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: "0 0\n".repeat(3000) });
  await expect(saddle.editor).toBeVisible();
  await holdBack(page, "**/*.js");
  await saddle.editor.locator(".cm-line").nth(2).click();
  // One task, as when a busy page gets to keys that were typed ahead.
  await saddle.editor.evaluate((editor) => {
    const command = /Mac/.test(navigator.platform) ? { metaKey: true } : { ctrlKey: true };
    for (const key of [{ key: "End", ...command }, { key: "Enter" }])
      editor.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }));
  });
  await page.keyboard.insertText("4 6");
  await expect.poll(async () => (await saddle.lines()).slice(-3)).toEqual(["0 0", "", "4 6"]);
});
