/** Other browsers than today's Chromium. Firefox and WebKit are each skipped where they are not installed. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, expect, fragment } from "./fixtures.mjs";
import { firefoxPath } from "./support.mjs";
import { test } from "./webkit.mjs";

const SINGLE_FILE = pathToFileURL(join(DIST, "saddle.html")).href;

test("the main path works in Firefox", async ({ site }, info) => {
  test.skip(!firefoxPath, "Firefox is not installed");
  const { launch } = await import("puppeteer-core");
  const browser = await launch({ browser: "firefox", executablePath: firefoxPath });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const shows = (value) => page.waitForSelector(`#value[data-exact="${value}"]`);
    await page.setViewport({ width: 1360, height: 1000 });
    await page.goto(`${site}#${fragment({ problem: "game", input: "" })}`);
    await page.waitForSelector("#status[data-state=empty]");
    await page.click("#input");
    await page.keyboard.type("7 -2\n-1 3");
    await shows("19/13");
    await page.click("#open-check");
    await page.type("#answer", "0.38462 0.61538");
    await page.click("#open-proof");
    await Promise.all([
      page.waitForSelector("[data-verdict=accepted]"),
      page.waitForSelector(".board"),
      page.waitForSelector(".graph svg"),
    ]);
    await page.waitForFunction(() => location.hash.includes("&a="));
    const link = await page.evaluate(() => location.hash);
    await page.reload();
    await shows("19/13");
    await page.click("#tab-center");
    writeFileSync(info.outputPath("points.csv"), "x,y\n0,0\n8,2\n");
    await (await page.$("#file")).uploadFile(info.outputPath("points.csv"));
    await shows("5");
    await page.click("#drafts > summary");
    await page.waitForFunction(() => document.querySelectorAll(".draft").length === 2);
    await page.screenshot({ path: info.outputPath("firefox.png") });
    await page.goto(SINGLE_FILE + link);
    await shows("19/13");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});

test("the main path works in WebKit", async ({ webkit, site }, info) => {
  const { driver } = webkit;
  await webkit.open(`${site}#${fragment({ problem: "game", input: "" })}`);
  await webkit.find("#status[data-state=empty]");
  await webkit.type("#input", "7 -2\n-1 3");
  await webkit.shows("19/13");
  await webkit.click("#open-check");
  await webkit.type("#answer", "0.38462 0.61538");
  await webkit.click("#open-proof");
  for (const part of ["[data-verdict=accepted]", ".board", ".graph svg"]) await webkit.find(part);
  await expect.poll(() => driver.getCurrentUrl()).toContain("&a=");
  const link = new URL(await driver.getCurrentUrl()).hash;
  await driver.navigate().refresh();
  await webkit.shows("19/13");
  await webkit.click("#tab-center");
  writeFileSync(info.outputPath("points.csv"), "x,y\n0,0\n8,2\n");
  await webkit.find("#file").sendKeys(info.outputPath("points.csv"));
  await webkit.shows("5");
  writeFileSync(info.outputPath("webkit.png"), await driver.takeScreenshot(), "base64");
  await webkit.open(SINGLE_FILE + link);
  await webkit.shows("19/13");
});

test("WebKit gives the page's own messages no place in the text", async ({ webkit, site }) => {
  await webkit.open(`${site}#v=1&problem=game&z=cut`);
  await expect.poll(() => webkit.find("#error").getText()).toMatch(/^This link is/);
});

test("WebKit copies and downloads the answer", async ({ webkit, site }) => {
  await webkit.open(`${site}#${fragment({ problem: "assignment", input: ",A,B\nZoë,1,5\nBo,4,2" })}`);
  await webkit.shows("9");
  const csv = "row,column,value\nZoë,B,5\nBo,A,4\n";
  await webkit.click("#open-exports");
  await webkit.click("#copy-csv");
  await expect.poll(() => webkit.clipboard()).toBe(csv.replaceAll(",", "\t"));
  await webkit.click("#save-csv");
  expect(await webkit.saved("saddle-assignment.csv")).toBe(`\uFEFF${csv}`);
});

test("a long draft comes back in WebKit's private session, which stores no Blob", async ({ webkit, site }, info) => {
  const input = `${"1000 1000\n".repeat(220_000)}1008 1002\n`;
  writeFileSync(info.outputPath("points.txt"), input);
  await webkit.open(`${site}#${fragment({ problem: "center", input: "" })}`);
  await webkit.find("#status[data-state=empty]");
  await webkit.find("#file").sendKeys(info.outputPath("points.txt"));
  await webkit.shows("5");
  await webkit.click("#drafts > summary");
  await webkit.find(".draft");
  await webkit.driver.navigate().refresh();
  await webkit.shows("5");
});

test("the colours need no light-dark(), and follow the system, the switch and print", async ({ page, site }) => {
  const [light, dark] = ["rgb(26, 31, 39)", "rgb(230, 233, 238)"];
  const outlineIs = (colour) => expect(page.locator("#picture .chosen").first()).toHaveCSS("stroke", colour);
  const rules = () => [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText));
  for (const address of [site, SINGLE_FILE]) {
    await page.emulateMedia({ media: "screen", colorScheme: "dark" });
    await page.goto(`${address}#problem=assignment`);
    await outlineIs(dark);
    expect((await page.evaluate(rules)).join()).not.toContain("light-dark(");
    await page.click("#theme");
    await outlineIs(light);
    await page.emulateMedia({ colorScheme: "light" });
    await page.click("#theme");
    await outlineIs(dark);
    await page.emulateMedia({ media: "print", colorScheme: "dark" });
    await outlineIs(light);
  }
});
