/** Changes made in a picture or in a huge text, and undoing them. */
import { CONTEST, expect, table, test } from "./fixtures.mjs";

const KITCHEN = CONTEST.center.input;

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

test("a long drag keeps the point under the pointer and the frame still, and is one undo", async ({ saddle, page }) => {
  await saddle.open(CONTEST.center);
  const [still, dragged] = [0, 2].map((k) => page.locator(".handle").nth(k));
  const [anchor, [x, y]] = [await middleOf(still), await middleOf(dragged)];
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let k = 0; k < 60; k++) await page.mouse.move(x + 150 * (k % 2), y + 40, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => Math.abs((await middleOf(dragged))[0] - x - 150)).toBeLessThan(14);
  expect(await middleOf(still)).toEqual(anchor);

  await page.getByRole("button", { name: "Zoom out" }).click();
  const zoomed = await middleOf(still);
  await page.locator(".plane").press("ControlOrMeta+z");
  await Promise.all([saddle.holds(KITCHEN), saddle.shows("7")]);
  expect(await middleOf(still)).toEqual(zoomed);
  await page.click(".plane-tools [value=redo]");
  await expect(saddle.editor).not.toContainText("7 3");
  await page.click(".plane-tools [value=undo]");
  await saddle.holds(KITCHEN);
});

test("a selected point does not outlive its text", async ({ saddle, page }) => {
  await saddle.open(CONTEST.center);
  await page.locator(".handle").nth(1).click();
  await expect(page.locator("#point-delete")).toBeEnabled();
  await saddle.paste("0 0\n1 5\n9 2\n3 3\n4 4\n5 5");
  await saddle.shows("6");
  await expect(page.locator("#point-delete")).toBeDisabled();
});

test("a run of typing is one undo, and the answer's field keeps its own", async ({ saddle, page }) => {
  await saddle.open({ problem: "game", input: "1 2\n3 4" });
  await saddle.editor.press("ControlOrMeta+End");
  await page.keyboard.type("5");
  await page.keyboard.press("Home");
  await page.keyboard.type("-");
  await saddle.unfold("check");
  await expect(page.locator("#answer")).toBeVisible();
  await page.locator("#answer").pressSequentially("1");
  await page.keyboard.press("ControlOrMeta+z");
  await Promise.all([expect(page.locator("#answer")).toHaveValue(""), saddle.holds("1 2\n-3 45")]);
  for (const text of ["1 2\n3 45", "1 2\n3 4"]) {
    await saddle.editor.press("ControlOrMeta+z");
    await saddle.holds(text);
  }
  await page.keyboard.type("0");
  await saddle.holds("1 2\n3 40");
});

test("a typo deep in a huge input is reached and mended, and the input is saved, copied and replaced whole", async ({
  saddle,
  page,
}) => {
  const [start, end] = [table(400_000, 2), table(300_000, 2, 7)];
  await saddle.open({ problem: "center" });
  await saddle.upload(`${start}5 1o\n${end}`, "depots.csv");
  await saddle.says("#error", "Line 400001");
  await page.getByRole("button", { name: "Show in the text" }).click();
  await saddle.says("#input .cm-gutters", "400001");
  await page.keyboard.type("10");
  await saddle.says("#read-as", "700001 points");
  const mended = `${start}5 10\n${end}`;
  expect(String(await saddle.downloaded("input")) === mended).toBe(true);
  expect((await saddle.copied("#copy-input")) === mended).toBe(true);
  await saddle.paste("0 0\n4 2");
  await saddle.shows("3");
  await page.keyboard.press("ControlOrMeta+z");
  await saddle.says("#read-as", "700001 points");
});

test("every quick arrow key moves the point, and a run of them is one undo", async ({ saddle, page }) => {
  await saddle.open(CONTEST.center);
  await page.locator(".handle").first().click();
  await page.locator(".plane").evaluate((plane) => {
    for (let k = 0; k < 5; k++) plane.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
  });
  await saddle.holds(KITCHEN.replace("-4 1", "1 1"));
  await page.keyboard.press("ControlOrMeta+z");
  await saddle.holds(KITCHEN);
});

test.describe("where the picture stands under the text", () => {
  test.use({ viewport: { width: 420, height: 1200 } });

  test("it stays still during a drag, however that text rewraps", async ({ saddle, page }) => {
    await saddle.open({ problem: "center", input: "Place,x,y\nA,0,0\nB,8,0\nThe old mill by the river,4,0\n" });
    await saddle.says(".result > .above", "The old mill");
    const [plane, text] = [page.locator(".plane"), page.locator(".result > .above > :last-child")];
    const [before, [x, y]] = [await plane.boundingBox(), await middleOf(page.locator(".handle").last())];
    const { height } = await text.boundingBox();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 120, y - 110, { steps: 4 });
    await saddle.says(".result > .above", "the best is B");
    // Where the words themselves break depends on the fonts.
    await text.evaluate(({ style }) => style.setProperty("width", "8em"));
    expect((await text.boundingBox()).height).toBeGreaterThan(height);
    expect(await plane.boundingBox()).toEqual(before);
  });
});
