/** Placing a depot: weights, totals, straight lines and degrees. */
import { expect, expectSound, test } from "./fixtures.mjs";

const SHOPS = "name,x,y,load\nMill,0,0,1\nDock,10,0,3\nYard,4,6,2\n";

test("a file of shops goes from its weights to each shop's distance", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: SHOPS }, "asking");
  await page.getByRole("button", { name: "Take the weights from column 4" }).click();
  await page.selectOption("#objective", "total");
  await saddle.shows("34");
  await saddle.says("#given", "is the best place: Dock (10, 0)");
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

test("every choice has an answer, and the methods are compared", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: SHOPS, weights: "4" });
  for (const [metric, objective, value] of [
    ["euclid", "worst", "10.1823376"],
    ["euclid", "total", "26.9705627"],
    ["squared", "worst", "46.5579536"],
    ["squared", "total", "418/3"],
  ]) {
    await page.selectOption("#metric", metric);
    await page.selectOption("#objective", objective);
    await saddle.says("#value", value);
  }
  await saddle.says("#gravity", /more.*\(10, 0\)/);
  await page.click("#compare summary");
  await expect(page.locator("#compare tbody tr")).toHaveCount(5);
  await expectSound(page);
  await page.locator("#compare tbody button").first().click();
  await saddle.says("#center", "(10, 0)");
});

test("candidates are pasted after the points or marked in the picture, and ranked", async ({ saddle, page }) => {
  const input = `${SHOPS}\nCandidates\nHill,0,9\nQuay,10,1\n`;
  await saddle.open({ problem: "center", input, weights: "4", objective: "total" });
  await saddle.says("#center", "Quay");
  await expect(page.locator("#ranking tbody tr")).toHaveText([/Quay.*36/, /Hill.*80/]);
  await page.hover("#picture");
  await page.click("#mark-candidates");
  const picture = page.locator("#picture svg").first();
  const before = await picture.boundingBox();
  await picture.click();
  await expect(page.locator("#ranking tbody tr")).toHaveCount(3);
  await expect.poll(async () => Math.abs((await picture.boundingBox()).y - before.y)).toBeLessThan(2);
  await saddle.unfold("exports");
  expect(await saddle.copied("#copy-csv")).toContain("Hill\t0\t9\t80");
  expect(await saddle.copied("#copy-rows")).toContain("Dock\t10\t0");
  await saddle.holds(input);
  await saddle.answers("Hill");
  await saddle.says("#verdict", "80");
});

test("a pasted map starts with straight lines, and its place is ready for a map", async ({ saddle, page }) => {
  const towns = "town,lat,lon,address\nBath,51.38,-2.36,High St\nWells,51.2,-2.64,Low St\n";
  await saddle.open({ problem: "center" });
  await saddle.paste(towns);
  await expect(page.locator("#metric")).toHaveValue("euclid");
  await saddle.reaches("solved");
  expect(await saddle.copied("#copy-place")).toMatch(/^51\.29\d*, -2\.50\d*$/);
  await page.hover("#picture");
  await page.click("#point-add");
  await saddle.says("#status", "3 points");
  await expect(saddle.editor).not.toContainText(/Low St.*Low St/s);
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

test("of two files that are dropped together, the shorter holds the candidates", async ({ saddle, page }) => {
  await saddle.open({ problem: "center" });
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (const text of ["site,x,y\nHill,0,9\nQuay,9,1\n", "shop,x,y\nMill,0,0\nDock,10,0\nYard,4,6\nFarm,12,1\n"])
      dataTransfer.items.add(new File([text], "list.csv"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await saddle.says("#center", "Quay");
  await saddle.says("#status", "4 points");
});

test("customers and sites that are opened together in another tab are points and candidates", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "assignment" });
  await saddle.uploadAll({
    "sites.csv": "Site,Latitude,Longitude\nMorley,53.746,-1.601\nSelby,53.78,-1.07\n",
    "shops.csv": "Shop,Latitude,Longitude\nLeeds,53.797,-1.5386\nBradford,53.7938,-1.7521\nYork,53.96,-1.0873\n",
  });
  await saddle.says("#status", "3 points");
  await expect(page.locator("#candidates")).toHaveValue(/Morley/);
});
