/** What the page and saddle.js do when nobody has chosen anything. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, expect, table, test } from "./fixtures.mjs";

test("a field that Saddle does not know is an error that names the nearest", async ({ saddle, page }) => {
  const engine = await (await import(pathToFileURL(join(DIST, "saddle.js")))).load();
  const refusal = async (fields) => (await engine.solve({ problem: "game", input: "1", ...fields })).error?.message;
  expect(await refusal({ sence: "min" })).toBe('A request has no field "sence". Did you mean "sense"?');
  expect(await refusal({ per_column: "2" })).toContain('"perColumn"');
  expect(await refusal({ Shape: [1, 1] })).toContain('"shape"');
  expect(await refusal({ sence: undefined })).toBeUndefined();
  expect((await engine.generate({ problem: "game", sise: 3 })).error.message).toContain('"size"');
  engine.close();

  await saddle.open({ problem: "assignment", sence: "min", input: "1 2\n3 5" }, "error");
  await saddle.says("#error", 'Did you mean "sense"?');
  await page.getByRole("button", { name: "Do without “sence”" }).click();
  await saddle.shows("6");
});

test("latitude and longitude are measured on the ground, until that is turned off", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: "lat,lon\n-17,179.8\n-17,-179.9" });
  await saddle.says("#center", "179.95");
  await page.selectOption("#place", "plane");
  await saddle.shows("3597/20");
});

test("a table with names is answered by name", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment", sense: "max", input: "Person\\Shift,Early,Late\nAda,4,1\nBo,2,5" });
  await expect(page.locator("#output")).toHaveText("Person,Shift,value\nAda,Early,4\nBo,Late,5\n");
  await saddle.unfold("exports");
  await page.selectOption("#format", "contest");
  await expect(page.locator("#output")).toHaveText(/^[\d\s]+$/);
});

test("a shortage stands above the value", async ({ saddle, page }) => {
  await saddle.open({ problem: "transport", input: ",North,South,Supply\nMill,1,9,10\nDemand,10,5," });
  await expect(page.locator("#shortage")).toHaveText("Nothing goes to South.");
  const top = async (id) => (await page.locator(id).boundingBox()).y;
  expect(await top("#shortage")).toBeLessThan(await top("#value"));
  await expect(page.locator("#plan")).not.toContainText("Room left");
});

test("What if compares no totals once the worst cell comes first", async ({ saddle, page }) => {
  const input = "14 5 8 7\n2 12 6 5\n7 8 3 9\n2 4 6 10";
  await saddle.open({ problem: "assignment", sense: "min", objective: "worst", input });
  await saddle.unfold("whatif");
  await saddle.says("#unique", "answer is");
  await expect(page.locator("#whatif")).not.toContainText("no other assignment");
});

test("a link that is too long still warns of what is left out, and so does a saved page", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment", sense: "min", skipCols: "3", input: table(80, 80) });
  await saddle.copied("#share");
  await expect(page.locator("#notice")).toContainText(/left out.*too long/);
  await page.getByRole("button", { name: "Close" }).click();
  await saddle.unfold("exports");
  await saddle.downloaded("html");
  await saddle.says("#notice", "left out");
});

test("a name is the same whether its accents are composed or not", async ({ saddle }) => {
  await saddle.open({ problem: "transport", input: "Name,Choice 1\nAda,Caf\u00e9\nBo,Cafe\u0301\nCy,Dock" });
  await saddle.says("#status", "3 × 2 table");
});
