/** A teacher makes variants, prints and exports them, and hands out links. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectAccessible, test } from "./fixtures.mjs";
import { findProgram, ROOT } from "./support.mjs";

const PROBLEMS = ["assignment", "transport", "game", "bimatrix", "center"];

/** Opens the fold and fills in its form. */
async function make(saddle, link, settings = {}) {
  await saddle.open(link);
  await saddle.unfold("exercises");
  await set(saddle, settings);
}

async function set({ page }, settings) {
  for (const [name, value] of Object.entries(settings)) {
    const field = page.locator(`#exercises-${name}`);
    if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value);
  }
  await expect(page.locator(".exercises")).toHaveAttribute("aria-busy", "false", { timeout: 30_000 });
  await expect(page.locator("#exercises-preview[aria-busy=true]")).toHaveCount(0);
}

/** Returns the text of each printed page. */
async function printed({ page }, button, path) {
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await page.click(button);
  await page.locator(".handout").waitFor({ state: "attached" });
  await page.pdf({ path, format: "A4" });
  return execFileSync("pdftotext", ["-raw", path, "-"], { encoding: "utf8" }).split("\f");
}

test("nothing of the form loads until its fold is opened", async ({ saddle, page }) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const isLoaded = async () => (await Promise.all(scripts)).some((text) => text.includes("exercises-reseed"));
  await saddle.open();
  expect(await isLoaded()).toBe(false);
  await saddle.unfold("exercises");
  await set(saddle, {});
  expect(await isLoaded()).toBe(true);
});

test("the sheet and the key are the command line's, byte for byte", async ({ saddle, page }, info) => {
  test.setTimeout(240_000);
  const program = info.outputPath("saddle");
  execFileSync("go", ["build", "-o", program, "./cmd/saddle"], { cwd: ROOT });
  for (const [problem, lang, settings] of [
    ["assignment", "en", { rows: "5", cols: "5", rounds: "2", sense: "min" }],
    ["transport", "ru", { balanced: "no", start: "cheapest" }],
    ["game", "en", { rows: "2", cols: "4", low: "-5" }],
    ["bimatrix", "ru", { pure: "no" }],
    ["center", "en", { objective: "total", weighted: "yes" }],
  ]) {
    await make(saddle, { problem, lang }, { count: "3", seed: "7", ...settings });
    const sheet = String(await saddle.downloaded("sheet-md"));
    const key = String(await saddle.downloaded("key-md"));
    expect(sheet).not.toContain("saddle exercises");
    // The command that the key ends with must make both again.
    const command = key.match(/: saddle (exercises .*)/)[1].split(" ");
    const run = (...flags) => execFileSync(program, [...command, ...flags], { encoding: "utf8" });
    expect(command.join(" ")).toContain(`--${Object.entries(settings)[0].join(" ")}`);
    expect(run("--format", "markdown")).toBe(sheet);
    expect(run("--key", "--format", "markdown")).toBe(key);
    await page.check("#exercises-steps");
    expect(run("--steps", "--format", "latex")).toBe(String(await saddle.downloaded("key-tex")));
  }
});

test("30 variants are printed whole and without answers, and the key apart", async ({ saddle, page }, info) => {
  test.skip(!findProgram("pdftotext"), "needs pdftotext");
  await make(saddle, { problem: "game" }, { count: "30", rows: "4", cols: "4" });
  const numbers = (pages) => [...pages.join("").matchAll(/Variant (\d+)\./g)].map(([, k]) => Number(k));
  const all = Array.from({ length: 30 }, (_, k) => k + 1);

  const sheet = await printed(saddle, "#print-sheet", info.outputPath("sheet.pdf"));
  expect(numbers(sheet)).toEqual(all);
  expect(sheet.length).toBeLessThan(7);
  for (const text of sheet) expect(text.match(/^A4( \d){4}$/gm)?.length ?? 0).toBe(numbers([text]).length);
  expect(sheet.join("")).not.toMatch(/Value of the game|1000|Saddle/);

  const key = await printed(saddle, "#print-key", info.outputPath("key.pdf"));
  expect(numbers(key)).toEqual(all);
  expect(key.join("").match(/Value of the game/g)).toHaveLength(30);
  await expect(page.locator(".handout")).toHaveCount(0);
});

for (const lang of ["en", "ru"])
  test(`pdflatex sets every sheet and key within its margins (${lang})`, async ({ saddle, page }, info) => {
    test.skip(!findProgram("pdflatex"), "needs pdflatex");
    test.setTimeout(240_000);
    for (const problem of PROBLEMS) {
      await make(saddle, { problem, lang }, { count: "3" });
      await page.check("#exercises-steps");
      for (const part of ["sheet", "key"]) {
        writeFileSync(info.outputPath("part.tex"), await saddle.downloaded(`${part}-tex`));
        execFileSync("pdflatex", ["-halt-on-error", "part.tex"], { cwd: info.outputDir, stdio: "pipe" });
        expect(readFileSync(join(info.outputDir, "part.log"), "latin1")).not.toContain("Overfull");
      }
    }
  });

test("a variant opens with its options, and the user's text comes back", async ({ saddle, page }) => {
  await make(saddle, { problem: "assignment" });
  await saddle.paste("1 2\n3 9");
  await saddle.directs("max");
  await saddle.shows("10");
  await set(saddle, { sense: "min" });
  await saddle.says("#exercises-preview", "Smallest total");
  const [, value] = (await page.textContent("#exercises-preview")).match(/Smallest total: (\d+)/);
  await page.click("#exercises-open");
  await saddle.shows(value);
  await saddle.editor.click();
  await page.keyboard.press("ControlOrMeta+z");
  await saddle.holds("1 2\n3 9");
  await saddle.shows("10");
});

test("each practice link poses its own variant and hides the answer", async ({ saddle, page }) => {
  await make(saddle, { problem: "game" }, { problem: "transport", count: "4", sense: "max" });
  const cells = () => page.locator(".board").first().locator("tbody td").allTextContents();
  const posed = await cells();
  const lines = (await saddle.copied("#copy-links")).trimEnd().split("\n");
  const [names, links] = [0, 1].map((k) => lines.map((line) => line.split("\t")[k]));
  expect(names).toEqual(["Variant 1", "Variant 2", "Variant 3", "Variant 4"]);
  expect(new Set(links).size).toBe(4);
  await page.goto("about:blank");
  await page.goto(links[0]);
  await saddle.says("#panel", "as large as possible");
  expect(await cells()).toEqual(posed);
  await expect(page.locator("#value")).toBeHidden();
});

test("a request that cannot be met names the field to relax, and offers no stale sheet", async ({ saddle, page }) => {
  await make(saddle, { problem: "game" }, { saddle: "yes", rounds: "1" });
  await saddle.says("#exercises-refusal", '"Rounds (min-max): 1"');
  await expect(page.locator("#print-sheet")).toHaveCount(0);
  await set(saddle, { rounds: "", count: "many" });
  await saddle.says("#exercises-refusal", '"Variants" must be a whole number from 1 to 200');
  await set(saddle, { count: " 12 ", low: "−3" });
  await expect(page.locator("#exercises-variant option")).toHaveCount(12);
});

test("the settings outlast a reload, and a new seed gives other variants", async ({ saddle, page }) => {
  await make(saddle, { problem: "game" }, { rows: "4", seed: "12345" });
  await expect(page.locator("#exercises-cols")).toHaveValue("3");
  await saddle.says("#exercises-preview", "A4");
  const first = await page.textContent("#exercises-preview");
  await page.reload();
  await saddle.unfold("exercises");
  await expect(page.locator("#exercises-preview")).toHaveText(first);
  await page.click("#exercises-reseed");
  await expect(page.locator("#exercises-preview")).not.toHaveText(first);
});

for (const [lang, colorScheme, width] of [
  ["en", "light", 1280],
  ["ru", "dark", 360],
])
  test(`the form fits and axe finds nothing (${lang}, ${colorScheme}, ${width} px)`, async ({ saddle, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await make(saddle, { lang });
    for (const problem of PROBLEMS) {
      await set(saddle, { problem, rows: "6" });
      await page.locator("#exercises-preview table").waitFor();
      await expectAccessible(page, "#exercises");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
