/** The tests for a contestant's program. */
import { CONTEST, expect, test } from "./fixtures.mjs";

const MINE = "2\n7 -2\n-1 3";

test("a round outlasts folding, another tab and a reload, leaves the editor alone, and names what failed", async ({
  saddle,
  page,
}) => {
  await saddle.open(CONTEST.game);
  await saddle.paste(MINE);
  await saddle.unfold("tests");
  await page.click("#round-start");
  const interruptions = [
    async () => [await saddle.unfold("tests"), await saddle.unfold("tests")],
    async () => [await page.click("#tab-center"), await page.click("#tab-game")],
    () => page.reload(),
  ];
  for (let k = 1; k <= 6; k++) {
    await saddle.says("#round", `Test ${k} of 6`);
    await page.click("#round-show");
    await saddle.holds(await page.textContent("#round-input"));
    await saddle.reaches("solved");
    const output = await page.textContent("#output");
    await page.click(".text-bar [value=undo]");
    await page.fill("#round-answer", k === 2 ? "1" : output);
    await interruptions[k % 3]();
    await expect(page.locator("#round-verdict")).toHaveAttribute("data-verdict", k === 2 ? "unreadable" : "accepted");
    await page.dblclick("#round-next");
  }
  await saddle.says("#round", "5 of 6 accepted");
  await expect(page.locator(".round-miss")).toHaveText([/^Test 2 \(.+\): ./]);
  await saddle.holds(MINE);
  await saddle.unfold("drafts");
  await expect(page.locator(".draft")).toHaveCount(2); // the link's text, and what was pasted over it
});

test("Size and Seed are read as typed or refused, take Enter, and are remembered", async ({ saddle, page }) => {
  await saddle.open(CONTEST.center);
  await saddle.unfold("tests");
  await page.fill("#size", "1e3");
  await page.fill("#seed", "-5");
  await page.press("#seed", "Enter");
  await saddle.says("#test-refusal", "The seed must be");
  await page.fill("#seed", "5");
  await expect(page.locator("#test-refusal")).toBeEmpty();
  await page.press("#size", "Enter");
  await saddle.says("#read-as", "1000 points");
  await saddle.says("#generated", "center-random-1000-5 is in the editor");
  await page.reload();
  await saddle.unfold("tests");
  await Promise.all([expect(page.locator("#size")).toHaveValue("1e3"), expect(page.locator("#seed")).toHaveValue("5")]);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-input")]);
  expect(download.suggestedFilename()).toBe("center-random-1000-5.txt");
});

test("a slow test does not replace what was pasted while it was made", async ({ saddle, page }) => {
  await saddle.open(CONTEST.assignment);
  await saddle.unfold("tests");
  await page.fill("#size", "3000");
  await page.press("#size", "Enter");
  await saddle.paste(MINE);
  await expect(page.locator("#generate")).toHaveAttribute("aria-disabled", "false");
  await Promise.all([saddle.shows("10"), saddle.holds(MINE)]);
});

test("Ctrl+Z in a round of tests leaves the input alone", async ({ saddle, page }) => {
  await saddle.open(CONTEST.game);
  await saddle.paste(MINE);
  await saddle.unfold("tests");
  await page.click("#round-start");
  await saddle.says("#round", "Test 1 of 6");
  await page.keyboard.press("ControlOrMeta+z");
  await saddle.copied("#round-copy");
  await saddle.holds(MINE);
});

test("a typo that takes an input out of the contest's limits is one click away", async ({ saddle, page }) => {
  await saddle.open({ problem: "game" });
  await saddle.paste(CONTEST.game.input.replace("1000 6", "100 6"));
  await saddle.says("#notes", "Line 4, column 3: In the contest this is always 1000.");
  await expect(page.locator("#copy")).toBeInViewport();
  await page.getByRole("button", { name: "Show in the text" }).click();
  await page.keyboard.type("1000");
  await Promise.all([saddle.holds(CONTEST.game.input), expect(page.locator("#notes")).toBeEmpty()]);
});
