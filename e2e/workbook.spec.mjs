import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strToU8, zipSync } from "fflate";
import { xlsx } from "../web/testing/xlsx.ts";
import { DIST, expect, expectAccessible, Saddle, test } from "./fixtures.mjs";

const CHEAPEST = { problem: "assignment", sense: "min", input: "" };
const costs = (cell = 1) => [
  [null, "Dock", "Mill", "Yard"],
  ["Ada", cell, 50, 60],
  ["Bram", 2, 30, 40],
];
const offer = (page, name) => page.locator("button[data-other]", { hasText: name });

test("a workbook's library loads only when one is opened, in the site and in the single file", async ({
  saddle,
  page,
  context,
}) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  await saddle.open(CHEAPEST, "empty");
  expect(fetched.join()).not.toContain("workbook");
  await saddle.upload(xlsx([{ rows: costs(0.1 + 0.2) }]));
  await saddle.shows("303/10");
  expect(fetched.join()).toContain("workbook");
  await expect(page.locator("#sheet, #notes [data-other]:has-text('Open')")).toHaveCount(0);

  const single = new Saddle(page, pathToFileURL(join(DIST, "saddle.html")).href);
  await single.open(CHEAPEST, "empty");
  await single.upload(xlsx([{ rows: costs() }]));
  await single.shows("31");
});

test("a cover offers the table, the menu has every sheet, and a sheet keeps its edits", async ({ saddle, page }) => {
  const menu = page.locator("#sheet");
  await saddle.open(CHEAPEST, "empty");
  await saddle.upload(
    xlsx([
      { name: "Cover", rows: [["Year", 2025]] },
      { name: "Chart" },
      { name: "<b>Costs</b>", rows: costs() },
      { name: "Old", rows: costs(3), state: "hidden" },
    ]),
  );
  await expect(menu.locator("option")).toHaveText(["Cover", "<b>Costs</b>", "Old (hidden)"]);
  await saddle.reaches("solved");
  await expectAccessible(page);
  await offer(page, 'Open "<b>Costs</b>"').click();
  await saddle.directs("min");
  await saddle.shows("31");
  await expect(page.locator("#notes [data-other]:has-text('Open')")).toHaveCount(0);

  await saddle.editor.click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("Cleo\t9\t7\t7");
  await saddle.shows("38");
  await menu.selectOption("Old");
  await saddle.shows("33");
  await menu.selectOption("<b>Costs</b>");
  await saddle.shows("38");
  await page.click("#clear");
  await expect(menu).toHaveCount(0);
});

test("hidden rows are asked about until that is answered, and merged cells get a note", async ({ saddle, page }) => {
  await saddle.open(CHEAPEST, "empty");
  await saddle.upload(xlsx([{ rows: [[], ...costs().map((row) => [null, ...row])], hiddenRows: [3] }]));
  await saddle.says("#question", "hidden rows of the sheet count: 3?");
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await saddle.says("#question", "hidden rows of the sheet count: 4?");
  await page.reload();
  await offer(page, "Leave out what is hidden").click();
  await saddle.shows("2");
  await expect(page).toHaveURL(/skipRows=4/);

  await saddle.upload(xlsx([{ rows: costs(), merges: ["B2:C2"] }]));
  await saddle.shows("3");
  await saddle.says("#notes", "Merged cells (B2:C2)");
  await offer(page, "Leave blanks").click();
  await saddle.shows("31");
});

test("a formula with no result and an error cell are errors, with other sheets beside them", async ({
  saddle,
  page,
}) => {
  await saddle.open(CHEAPEST, "empty");
  await saddle.upload(xlsx([{ rows: costs({ xml: "<f>1+1</f>" }) }, { name: "Plain", rows: costs() }]));
  await saddle.says("#error", "Cell B2 holds a formula with no stored result");
  await offer(page, 'Open "Plain"').click();
  await saddle.shows("31");

  const error = { type: "e", xml: "<v>#REF!</v>" };
  await saddle.upload(
    xlsx([
      {
        rows: [
          [1, 2],
          [error, 3],
          [4, 5],
        ],
      },
    ]),
  );
  await saddle.says("#error", '"#REF!" stands for a missing value');
});

test("durations are solved in seconds", async ({ saddle }) => {
  const lap = (seconds) => ({ value: seconds / 86_400, format: "m:ss.00" });
  await saddle.open(CHEAPEST, "empty");
  await saddle.upload(
    xlsx([
      {
        rows: [
          ["Ada", lap(68.42), lap(75)],
          ["Bram", lap(90), lap(59.08)],
        ],
      },
    ]),
  );
  await saddle.shows("255/2");
});

test("a file that is no .xlsx gets a remedy, and leaves the text", async ({ saddle }) => {
  await saddle.open({ ...CHEAPEST, input: "1 2" });
  await saddle.upload([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0, 0]);
  await saddle.says("#error", "save it as .xlsx with no password");
  await saddle.upload(zipSync({ "content.xml": strToU8("<a/>") }));
  await saddle.says("#error", "This is not an .xlsx workbook");
  await saddle.upload(xlsx([{ rows: costs() }]).subarray(0, 200));
  await saddle.says("#error", "This file could not be read");
  await saddle.holds("1 2");
});

test("the reading of a workbook hides the old answer, and ends on Cancel or a new text", async ({
  saddle,
  page,
  context,
}) => {
  await context.route("**/workbook-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await saddle.open({ ...CHEAPEST, input: "7 8" });
  for (const [end, value] of [
    [() => page.click("#cancel"), "7"],
    [() => saddle.paste("7 8\n5 6"), "13"],
  ]) {
    await saddle.upload(xlsx([{ rows: costs() }]));
    await saddle.reaches("solving");
    await expect(page.locator("#output")).toHaveText("");
    await end();
    await saddle.shows(value);
    await expect.poll(() => page.workers().filter((worker) => worker.url().includes("workbook"))).toEqual([]);
  }
});
