/** Games with two payoffs, as a student meets them. */
import { expect, table, test } from "./fixtures.mjs";

const ENTRY = "Newcomer\\Incumbent\tFight\tShare\nStay out\t(0, 4)\t(0, 4)\nEnter\t(-2, -1)\t(1, 2)\n";

test("pairs in the tab of games lead to their equilibria, the steps of one, and a verdict", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "game" });
  await saddle.upload(ENTRY);
  await saddle.shows("3");
  await expect(page.locator("#tab-game")).toHaveAttribute("aria-selected", "true");
  await saddle.says("#equilibria", "Stay out, against any mix of Fight and Share with Fight at least 1/3");
  await saddle.proves("rests on an exhaustive search");
  await saddle.says("#output", "Enter, against Share: 1, 2");
  await expect(page.locator("#proof .graph circle")).toHaveCount(3);

  await page.getByLabel("Show equilibrium 3").check();
  await saddle.says("#picture .legend >> nth=0", "probability in equilibrium 3");
  await page.reload();
  await expect(page.getByLabel("Show equilibrium 3")).toBeChecked();
  await saddle.unfold("steps");
  await page.click("#step-all");
  await saddle.says("#steps", "0 ≥ -2·q₁ + q₂");

  await saddle.answers("Enter, Fight");
  await saddle.says("#verdict", "Newcomer would do better by switching to Stay out, which gives 0 instead of -2");
  await saddle.answers("1 0; 1/2 1/2");
  await saddle.says("#verdict", "Accepted");
  await saddle.unfold("exports");
  expect(await saddle.copied("#copy-csv")).toContain("\n2\t1\t2\t0\t1\t0\t1\n");
  expect(String(await saddle.downloaded("md"))).toMatch(/Fight at least 1\/3[\s\S]*best replies of Incumbent/);
});

test("an equilibrium that another beats for both is marked", async ({ saddle }) => {
  await saddle.open({ problem: "bimatrix", input: "5,5 0,3\n3,0 3,3" });
  await saddle.says("#equilibria tbody tr >> nth=1", "1 is better for both");
});

test("a game too large to enumerate says so beside what was found", async ({ saddle, page }) => {
  await saddle.open({ problem: "bimatrix", input: `${table(40, 40, 1)}\n${table(40, 40, 2)}` });
  await saddle.says("#partial", "there may be more equilibria");
  await expect(page.locator("#equilibria tbody tr").first()).toBeVisible();
});

test("a zero-sum game lists all its extreme optimal strategies", async ({ saddle, page }) => {
  await saddle.open({ problem: "game", input: "2 0 1\n0 2 1\n1 1 1" });
  await saddle.unfold("whatif");
  await expect(page.locator("#optima tbody tr")).toHaveText(["mix 11/21/20", "mix 2001", "mix 11/21/20", "mix 2001"]);
});
