/** The browsers other than Chromium. Each is skipped where it is not installed. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, expect, fragment, test } from "./fixtures.mjs";
import { firefoxPath } from "./support.mjs";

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
    await page.type("#answer", "0.38462 0.61538");
    await page.click("#steps > summary");
    await Promise.all([
      page.waitForSelector("[data-verdict=accepted]"),
      page.waitForSelector(".board"),
      page.waitForSelector(".envelope svg"),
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
    await page.goto(pathToFileURL(join(DIST, "saddle.html")).href + link);
    await shows("19/13");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
