/** A student goes from the paste to a document, by the method that the sheet prescribes. */
import { writeFile } from "node:fs/promises";
import { expect, expectSound, table, test } from "./fixtures.mjs";
import { host } from "./support.mjs";

const GAME = { problem: "game", input: "4 1 0\n0 3 1\n1 0 2" };
const DEPOTS = ",B1,B2,B3,B4,B5,Supply\nA1,4,1,7,3,2,60\nA2,2,5,3,9,6,45\nA3,8,3,2,4,5,55\nDemand,30,25,40,35,20,";
const CROPS = ",Dry,Mild,Wet\nWheat,10,6,1\n<b>Oats,5,5,4\nRice,0,7,12\nProbability,0.5,0.3,0.2";

/** Copies the solution, and returns the rich text on the clipboard. */
async function document(saddle) {
  await saddle.unfold("steps");
  await saddle.copied("#step-document");
  return saddle.page.evaluate(async () => (await (await navigator.clipboard.read())[0].getType("text/html")).text());
}

const pagesOf = (pdf) => String(pdf).match(/\/Type \/Page\b/g).length;

test("each claim of an answer gets its own mark, and the rest is asked for", async ({ saddle, page }) => {
  await saddle.open({ problem: "game", input: "7 -2\n-1 3" });
  await saddle.answers("p = (4/13, 9/13), q = (1/2, 1/2)");
  await expect(page.locator(".claims li")).toHaveText([
    /^✓ the row player’s mix p$/,
    /^✗ the column .* row 1 wins 2.5/,
  ]);
  await saddle.says("#verdict", "Still missing: the value of the game.");
  await expect(page.locator("#as")).toHaveCount(0);
  await expectSound(page);
});

test("a game is worked by the chosen method, or the page says why not", async ({ saddle, page }) => {
  await saddle.open(GAME);
  await saddle.unfold("steps");
  for (const [method, text] of [
    ["graph", "needs a player with two strategies"],
    ["simplex", "z = y₁ + y₂ + y₃ → max"],
    ["inverse", "p = 1·A⁻¹/S"],
    ["fictitious", "is at most 0.1"],
  ]) {
    await page.selectOption("#method", method);
    if (method !== "graph") await page.click("#step-all");
    await saddle.says("#steps", text);
  }
  await page.fill("#accuracy", "0,5");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/accuracy=0%2C5/);
  expect(await document(saddle)).toMatch(/is at most 0\.5[\s\S]*<table[\s\S]*≤ v ≤/);
});

test("a row of probabilities leads to the criteria, and one click to the zero-sum game", async ({ saddle, page }) => {
  await saddle.open({ problem: "game", input: CROPS });
  await saddle.says("#value", "Bayes: Wheat");
  await saddle.says("#criteria", "Perfect information is worth: 2.5");
  await page.fill("#optimism", "0.3");
  await page.keyboard.press("Enter");
  await saddle.says("#value", "Wald, Hurwicz, and Savage: <b>Oats");
  await expectSound(page);
  const rich = await document(saddle);
  expect(rich).toMatch(/&(lt|#60);b&(gt|#62);Oats: 0\.3·5 \+ 0\.7·4 = 4\.3/);
  await page.getByRole("button", { name: "Solve it as a game of two players" }).click();
  await saddle.says(".posing", "How should the two players play");
  await page.selectOption("#sense", "nature.min");
  await saddle.says("#value", "Maximax and Bayes: Rice");
});

test("a transport shows its first plans side by side, prints on few pages, and goes into a document", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "transport", input: DEPOTS });
  const rich = await document(saddle);
  await expect(page.locator("#starts strong")).toHaveText([/corner: 575/, /cost: 415/, /method: 355/]);
  expect(rich).toMatch(/The task[\s\S]*→ min[\s\S]*dummy column[\s\S]*= 335[\s\S]*Smallest total/);
  expect(pagesOf(await page.pdf({ format: "A4" }))).toBeLessThanOrEqual(3);
});

test("a graph goes into a document as an image, and into a file with the samples of its legend", async ({ saddle }) => {
  await saddle.open({ problem: "bimatrix", input: "(2,1) (0,0)\n(0,0) (1,2)" });
  expect(await document(saddle)).toMatch(/<img[^>]* src="data:image\/png/);
  await saddle.unfold("exports");
  expect(String(await saddle.downloaded("svg")).match(/<path d="M0 [\d.]+h20"/g)).toHaveLength(2);
});

test("on a phone a tableau says that it runs on", async ({ saddle, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await saddle.open({ problem: "game", method: "simplex", input: table(5, 5).replace(/^5\n/, "") });
  await saddle.unfold("steps");
  await expect(page.locator(".step .too-wide")).toBeHidden();
  await page.click("#step-all");
  await page.locator(".flowing > div").nth(-3).scrollIntoViewIfNeeded();
  await expect(page.locator(".too-wide:not([hidden])").first()).toBeAttached();
});

test("hints and an embedded answer outlast a reload, and an embed never holds the course page", async ({
  saddle,
  page,
}, info) => {
  const frames = ["7 -2\n-1 3", "1 4\n3 2"].map(
    (input) =>
      `<iframe height=600 src="${saddle.url}#problem=game&practice=1&embed=1&input=${encodeURI(input)}"></iframe>`,
  );
  await writeFile(info.outputPath("index.html"), `<!doctype html>${frames.join("")}`);
  const course = await host(info.outputPath());
  const [first, second] = [0, 1].map((k) => page.frameLocator(`iframe >> nth=${k}`));
  page.on("dialog", () => {
    throw new Error("the page asked before leaving");
  });
  await page.goto(course.url);
  await first.locator("#answer").fill(`v = 19/13${" ".repeat(500_000)}`);
  await first.locator("#hint").click();
  await expect(first.locator("#hints .step")).toHaveCount(2);
  await page.goto("about:blank");
  await page.goto(course.url);
  await expect(first.locator("#verdict")).toHaveAttribute("data-verdict", "accepted");
  await expect(first.locator("#hints .step")).toHaveCount(2);
  await expect(second.locator("#answer")).toHaveValue("");
  course.close();
});

test("an embed works in a frame that is sandboxed from its origin", async ({ saddle, page }, info) => {
  const link = `${saddle.url}#problem=game&practice=1&embed=1&input=${encodeURI("7 -2\n-1 3")}`;
  await writeFile(info.outputPath("index.html"), `<iframe height=600 sandbox=allow-scripts src="${link}"></iframe>`);
  const course = await host(info.outputPath());
  await page.goto(course.url);
  await page.frameLocator("iframe").locator("#answer").fill("v = 19/13");
  await expect(page.frameLocator("iframe").locator("#verdict")).toHaveAttribute("data-verdict", "accepted");
  course.close();
});
