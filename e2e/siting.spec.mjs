/** Placing a depot: weights, totals, straight lines and degrees. */
import { expect, test } from "./fixtures.mjs";

const SHOPS = "name,x,y,load\nMill,0,0,1\nDock,10,0,3\nYard,4,6,2\n";

test("a file of shops goes from its weights to each shop's distance", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: SHOPS }, "asking");
  await page.getByRole("button", { name: "Take the weights from column 4" }).click();
  await page.selectOption("#objective", "total");
  await saddle.shows("34");
  await saddle.says("#given", "Dock (10, 0): 34, which is no worse");
  await expect(page.locator("#medians text")).toHaveText(["← 1", "3 →", "2 ↑", "0 ↓"]);

  const mill = page.locator(".handle").first();
  await mill.hover();
  await saddle.says("#cost", "At (0, 0): 50, which is 16 (47.1%) more");
  await saddle.unfold("proof");
  expect(await saddle.copied("#copy-pairs")).toContain("Dock\t10\t0\t6\t3\t18\n");

  await mill.dragTo(page.locator(".handle").last());
  await saddle.holds(SHOPS.replace("Mill,0,0", "Mill,4,6"));
  await saddle.shows("36");
});

test("a case with no exact answer offers the nearest that has one", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: "0 0\n4 0\n1 3\n", objective: "total" });
  await page.selectOption("#metric", "euclid");
  await saddle.says("#error", "no exact answer");
  await page.getByRole("button", { name: "Make the worst case best" }).click();
  await saddle.says("#value", "√5 ≈ 2.236");
  await saddle.says("#center", "(2, 1)");
  await expect(page.locator('#place [value="grid"]')).toHaveCount(0);
});

test("degrees are measured on the ground, across the 180th meridian", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: "name,lat,lon\nWest,-17,179.9\nEast,-17,-179.7\n", metric: "euclid" });
  await expect(page.locator("#value")).toHaveText("≈21.297 km");
  await saddle.says("#center", "lon -179.9");

  await page.locator(".handle").last().click();
  await page.keyboard.press("ArrowRight");
  await expect(saddle.editor).toContainText(/East,-17,-179\.6\d/);
  await saddle.reaches("solved");
  await page.keyboard.press("n");
  await page.keyboard.press("Delete");
  await saddle.shows("0");
  await expect(page.locator(".handle")).toBeInViewport();
});
