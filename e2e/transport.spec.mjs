/** Allocation with amounts, from what people have to what they need. */
import { expect, test } from "./fixtures.mjs";

const SURVEY = `Timestamp,Email Address,Student,First choice,Second choice
9/1/2026 10:00:00,a@example.org,Ada,Mill,Dock
9/1/2026 10:01:00,b@example.org,Bram,Mill,Dock
9/1/2026 10:02:00,c@example.org,Cleo,Mill,Yard
9/1/2026 10:03:00,d@example.org,Dev,Dock,Mill
9/2/2026 10:04:00,a@example.org,Ada,Yard,Mill
`;

test("a survey export becomes a roster in a spreadsheet, with no edit to its text", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment" }, "solved");
  await saddle.upload(SURVEY, "answers.csv");
  await saddle.shows("4");
  await expect(page.locator("#tab-transport")).toHaveAttribute("aria-selected", "true");
  await saddle.setAmounts("perColumn", "1");
  await saddle.says("#shortage", "No place for");
  await page.click("#list-cols");
  await saddle.setAmounts("perColumn", (await page.inputValue("#perColumn")).replace("Dock\t1", "Dock\t2"));
  await Promise.all([saddle.shows("5"), saddle.says("#value", "3 got their first choice and 1 their second")]);
  await saddle.unfold("exports");
  const roster = await saddle.copied("#copy-csv");
  expect(roster.split("\n").sort()).toEqual(
    [
      "",
      "Student\toption\tchoice\tEmail Address",
      "Ada\tYard\t1\ta@example.org",
      "Bram\tDock\t2\tb@example.org",
      "Cleo\tMill\t1\tc@example.org",
      "Dev\tDock\t1\td@example.org",
    ].sort(),
  );
  await saddle.answers(roster);
  await saddle.says("#verdict", "Accepted");
  await page.selectOption("#by", "columns");
  await saddle.says(".blocks", "Dock2 of 2Bram 2Dev 1");
  await saddle.unfold("exports");
  expect(String(await saddle.downloaded("csv"))).toMatch(/^\uFEFFoption,Student,choice,Email Address\n/);

  await saddle.setAmounts("perColumn", "Mill, 1\nDock, 0\nYard, 3");
  await saddle.shows("infeasible");
  await saddle.proves("These 2 (Bram, Dev) ranked only choices with 1 seat");
  await page.click("#tab-game");
  await page.click("#tab-transport");
  await page.reload();
  await saddle.says("#shortage", "No place");
});

test("offers alone correct a survey's typos and seat everyone", async ({ saddle, page }) => {
  const input = "Name,Choice 1,Choice 2\nAda,Photography,Yoga\nBram,photography,\nCleo,Photografy,\nDev,Photography,";
  await saddle.open({ problem: "transport", input }, "asking");
  await saddle.setAmounts("perColumn", "Photography, 2\nYoga, 2");
  await saddle.says("#question", "Are these misspellings: Photografy → Photography?");
  await page.getByRole("button", { name: "Correct the misspellings" }).click();
  await page.getByRole("button", { name: "Place people in free seats" }).click();
  await saddle.shows("104");
  await saddle.says("#notes", "1 gets a choice that they did not rank");
});

test("the steps start as the student chooses, draw the cycle, and reach LaTeX", async ({ saddle, page }) => {
  await saddle.open({ problem: "transport" });
  await saddle.unfold("steps");
  await page.click("#step-all");
  await expect(page.locator('.board td[data-path="┌"]').first()).toContainText("θ");
  await page.selectOption("#start", "vogel");
  await expect(page.locator("#step-all")).toHaveAttribute("aria-pressed", "false");
  await page.click("#step-next", { clickCount: 2 });
  await saddle.says("#steps", "penalty");
  await saddle.unfold("exports");
  expect(String(await saddle.downloaded("tex"))).toMatch(/penalty[\s\S]*\\corner\{7\}/);
  await saddle.answers("North,Port,35\nEast,Port,5\nEast,Mall,25\nEast,Park,25\nSouth,Park,5\nSouth,Hill,25");
  await saddle.says("#verdict", "already gives");
  await saddle.unfold("whatif");
  await saddle.says("#worth", "total -4");
});

test("what a word is worth is shown and can be changed", async ({ saddle, page }) => {
  await saddle.open({ problem: "transport", input: ",P,Q\nAda,yes,maybe\nBram,yes,no\n" });
  await saddle.shows("3");
  await saddle.says(".assumed", "yes = 1, maybe = 2, no = never");
  await page.click("#worths");
  await expect(page.getByLabel("no", { exact: true })).toHaveValue("x");
  await page.getByLabel("maybe").fill("2,5");
  await page.keyboard.press("Enter");
  await saddle.shows("7/2");
});

test("an assignment can be made fair: by its worst cell, and by a draw that a link repeats", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "assignment", sense: "min", input: "1 6\n6 9" });
  await saddle.shows("10");
  await page.selectOption("#sense", "min worst");
  await Promise.all([saddle.shows("12"), saddle.says("#pairs", "The highest cost in it is 6")]);
  await saddle.paste("1 1 1 1 1\n".repeat(5));
  await saddle.unfold("whatif");
  await page.click("#lots");
  await saddle.says("#pairs", "draw number");
  const drawn = await page.textContent("#pairs");
  await saddle.open((await saddle.copied("#share")).split("#")[1]);
  await expect(page.locator("#pairs")).toHaveText(drawn);
});

test("one click goes back to the amounts in the text, and one stops a pair being used twice", async ({
  saddle,
  page,
}) => {
  const input = "ai\\bj 120 50 190 110\n160 7 8 1 2\n140 4 5 9 8\n200 9 2 3 6\n";
  await saddle.open({ problem: "transport", input });
  await saddle.shows("1270");
  await saddle.setAmounts("perRow", "1 2");
  await saddle.says("#error", "In the rows' amounts: There are 2 amounts for 3 rows.");
  await saddle.setAmounts("perRow", "10 10 10");
  await saddle.shows("70");
  await page.getByRole("button", { name: "Drop the amounts that were set" }).click();
  await saddle.shows("1270");

  const bids = ",P,Q\nAda,yes,maybe\nBram,maybe,yes\n";
  await saddle.open({ problem: "transport", input: bids, perRow: "2", perColumn: "at most 2" }, "asking");
  await page.getByRole("button", { name: "Use each pair at most once" }).click();
  await saddle.shows("6");
});
