/** A list whose table would be far past the limit on cells. */
import { test } from "./fixtures.mjs";

test("a long list is solved and drawn, and pointing finds a chosen pair", async ({ saddle, page }) => {
  const lines = Array.from({ length: 6000 }, (_, i) => `W${i},J${i},1\nW${i},J${(i + 1) % 6000},2\n`);
  await saddle.open({ problem: "assignment", sense: "min", input: "" }, "empty");
  await saddle.upload(`worker,job,cost\n${lines.join("")}`, "list.csv");
  await saddle.shows("6000");
  await saddle.says("#picture", "only 3000 of the chosen cells are marked");
  await page.locator("#picture .raster").click({ force: true });
  await saddle.says("#inspector", "12000");
});
