/** What makes five problems one page: a paste finds its problem, the words are the user's, and it all fits. */
import { expect, expectSound, test } from "./fixtures.mjs";

const PROBLEMS = ["assignment", "transport", "game", "bimatrix", "center"];
const SURVEY = "Student,First choice,Second choice\nAda,Maps,Robots\nBo,Maps,Poetry\nCy,Robots,Maps\n";

for (const [problem, text] of [
  ["transport", SURVEY],
  ["center", "town,lat,lon\nA,51.1,-1.2\nB,51.5,-1.1\nC,51.4,-0.7\n"],
  ["bimatrix", "(3, 3) (0, 5)\n(5, 0) (1, 1)\n"],
]) {
  test(`a paste goes to the problem "${problem}"`, async ({ saddle, page }) => {
    for (const from of ["assignment", "game"]) {
      await saddle.open({ problem: from });
      await saddle.paste(text);
      await expect(page).toHaveURL(new RegExp(`problem=${problem}`));
      await saddle.reaches("solved");
      await saddle.holds(text);
    }
  });
}

test("a paste that has moved can go back, and a link or a choice stays where it is", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: "" }, "empty");
  await saddle.paste(SURVEY);
  await saddle.says("#notice", "moved to “Transport”");
  await page.click("#notice .primary");
  await saddle.says("#error", "ranked choices");
  await expect(page.locator("#tab-center")).toHaveAttribute("aria-selected", "true");

  await saddle.open({ problem: "game", input: SURVEY }, "error");
  await page.click("[data-other]");
  await saddle.reaches("solved");
});

test("a paste that has moved leaves the first tab as it was", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: "0 0\n4 0" });
  await saddle.paste(SURVEY);
  await saddle.says("#notice", "moved to “Transport”");
  await page.click("#tab-center");
  await Promise.all([saddle.holds("0 0\n4 0"), saddle.shows("2")]);
});

test("the contest's words come with their story, and only for a contest's input", async ({ saddle, page }) => {
  await saddle.open();
  await page.click("#contest-assignment");
  await saddle.says("#story", "bribes BR[i]");
  await saddle.paste("2\n1 2\n3 5\n");
  await saddle.shows("6");
  await saddle.says("#statement", "Credit Operations 2");
  for (const problem of ["assignment", "game"]) {
    await saddle.open({ problem, input: "4 1\n2 5\n", answer: "0 0\n0 0" });
    await expect(page.locator("#verdict")).not.toHaveText(/^\s*(Checking…)?\s*$/);
    const hint = await page.getAttribute("#answer", "placeholder");
    const texts = await page.locator(".answer, .caption").allInnerTexts();
    expect([hint, ...texts].join()).not.toMatch(/BR|BC|debt|bribe|croupier|Contest/);
  }
});

test("results use the input's own headings", async ({ saddle, page }) => {
  const input = "Student,Project,Score\nAnn,Maps,4\nAnn,Robots,7\nBo,Maps,2\nCy,Robots,3\n";
  await saddle.open({ problem: "assignment", input, as: "pairs", answer: "Ann,Maps\nBo,Poetry" });
  await expect(page.locator("#pairs th")).toHaveText(["Student", "Project", "Score"]);
  await saddle.says("#verdict", 'There is no Project "Poetry".');
  await saddle.proves("Give each Student and Project the price");
  await saddle.unfold("exports");
  expect(String(await saddle.downloaded("md"))).toContain("| Student | Project | Score |");

  await saddle.open({ problem: "game", input: "Kicker\\Keeper,L,R\nL,1,4\nR,3,2\n" });
  await saddle.says(".mixes", "Keeper");
  await saddle.unfold("steps");
  await saddle.says(".step", "Kicker picks a row");
  expect(await page.locator(".answer").innerText()).not.toMatch(/(row|column) player/i);
});

test("a heading is used in a sentence only where it reads well", async ({ saddle }) => {
  for (const corner of ["Worker", "Name \\ Task"]) {
    await saddle.open({ problem: "assignment", input: `${corner},Cut,Sew\nAnn,1,2\nBo,3,9\n` });
    await saddle.proves("Each row and column has");
  }
});

test("a partial plan leads with how many it places, and a fault in the seats stands by its field", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "assignment", input: "1 x x\n2 x x\n3 4 5\n" });
  await saddle.says("#value", "2 of 3 placed");
  await saddle.open({ problem: "transport", input: SURVEY, perColumn: "Maps, 1\nRobots, 0\nPoetry, 5" });
  await saddle.shows("infeasible");
  await saddle.says("#value", "2 of 3 placed");
  await saddle.says("#shortage", "No place");
  await saddle.setAmounts("perColumn", "Maps, -1");
  await saddle.says("#perColumn + .refusal", "negative");
  await expect(page.locator("#reveal-table")).toHaveCount(0);
});

test("Share says that a link also holds the columns that are left out", async ({ saddle }) => {
  const input = "Email,Student,First choice,Second choice\na@x.org,Ada,Maps,Robots\nb@x.org,Bo,Robots,Maps\n";
  await saddle.open({ problem: "transport", input });
  await saddle.copied("#share");
  await saddle.says("#notice", "Your whole text");
});

for (const [width, lang, colorScheme] of [
  [360, "ru", "light"],
  [1200, "ru", "dark"],
]) {
  test(`at ${width} px no bar wraps in any problem, and axe finds nothing`, async ({ saddle, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    for (const problem of PROBLEMS) {
      await saddle.open({ problem, lang });
      for (const bar of await page.locator("[role=tablist], .toolbar, .text-bar").all())
        expect((await bar.boundingBox()).height).toBeLessThan(52);
      await expectSound(page);
    }
  });
}
