import { CONTEST, expect, expectSound, table, test } from "./fixtures.mjs";

const ROTA = { problem: "assignment", sense: "min", input: ",Till,Van,Oven\nAda,4,6,x\nBo,5,3,8\nCy,2,7,9\n" };

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("pointing at a cell gives its inequality and what-if, and marks it in the text", async ({ saddle, page }) => {
  await saddle.open(ROTA);
  await saddle.unfold("proof");
  await page.mouse.move(...(await middleOf(page.locator("#picture :is(.shade, .forbidden)").nth(7))));
  await saddle.says("#inspector", /Cy → Van: 7 > .* slack \d/);
  await saddle.says("#inspector", "The answer stands while this cell is at least 4. Forcing it costs 3 (total 19).");
  await expect(page.locator(".cm-pointed")).toHaveText("7");
});

test("a cell is edited in the picture, by mouse or by keyboard, and the text follows", async ({ saddle, page }) => {
  await saddle.open(ROTA);
  await page.mouse.dblclick(...(await middleOf(page.locator("#picture :is(.shade, .forbidden)").nth(2))));
  await page.locator(".cell-editor").fill("1");
  await page.keyboard.press("Enter");
  await saddle.shows("6");
  for (const key of ["ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await page.locator(".cell-editor").fill("0.5");
  await page.keyboard.press("Enter");
  await saddle.holds(ROTA.input.replace("x", "1").replace("3", "0.5"));
  await page.click("#picture .undo [value=undo]");
  await saddle.holds(ROTA.input.replace("x", "1"));
});

test("a selection and an open cell do not outlive their text", async ({ saddle, page }) => {
  await saddle.open(ROTA);
  await page.mouse.dblclick(...(await middleOf(page.locator("#picture :is(.shade, .forbidden)").nth(4))));
  await page.locator(".cell-editor").fill("99");
  await saddle.upload("1 2 3\n4 5 6\n7 8 10");
  await saddle.directs("min");
  await saddle.says("#read-as", "Read as 3 × 3.");
  await expect(page.locator(".cell-editor")).toHaveCount(0);
  await saddle.says("#inspector", "Point at a cell");
  await saddle.holds("1 2 3\n4 5 6\n7 8 10");
});

test("a large table is summarised, and a cell can still be asked about", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment" });
  await saddle.upload(table(300, 400));
  await saddle.directs("max");
  await saddle.says("#read-as", "300 × 400");
  await page.mouse.move(...(await middleOf(page.locator("#picture image"))));
  await saddle.says("#inspector", "The answer stands");
  await saddle.unfold("steps");
  await saddle.says("#steps", "up to 20 × 20");
});

test("a game shows its saddle point, its dominated strategies, its envelope and the casino's profit", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "game", input: "4 2 3\n5 1 0" });
  await saddle.says("#picture", "saddle point");
  await saddle.says("#picture", "dominated");
  await saddle.paste("4 -1 2\n-2 5 1");
  await saddle.unfold("proof");
  await saddle.says("#proof", "best, at 3/2, when row 1 has probability 7/12");
  await saddle.says("#proof svg", "p, the probability of row 1");
  await page.selectOption("#examples", { label: "Trap: 102 fingers" });
  await saddle.says("#profit", "Casino's profit per round10");
});

test("points are dragged, added and deleted, and the text follows with its count", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: "3\n0 0\n6 0\n3 1\n" });
  const handle = (k) => middleOf(page.locator("#picture .handle").nth(k));
  const [[x0, y0], [x1]] = [await handle(0), await handle(1)];
  const at = (x, y) => [x0 + (x * (x1 - x0)) / 6, y0 - (y * (x1 - x0)) / 6];
  await page.mouse.move(...at(3, 1));
  await page.mouse.down();
  await page.mouse.move(...at(2, -2), { steps: 8 });
  await page.mouse.up();
  await saddle.holds("3\n0 0\n6 0\n2 -2\n");
  await saddle.reaches("solved");
  await page.mouse.dblclick(...at(5, 2));
  await saddle.holds("4\n0 0\n6 0\n2 -2\n5 2\n");
  await saddle.reaches("solved");
  await page.mouse.click(...(await handle(1)));
  await page.keyboard.press("Delete");
  await saddle.holds("3\n0 0\n2 -2\n5 2\n");
  await saddle.reaches("solved");
  await page.keyboard.press("n");
  await page.keyboard.press("ArrowUp");
  await saddle.holds("3\n0 1\n2 -2\n5 2\n");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });
  test("a point follows a finger down the screen", async ({ saddle, page, context }) => {
    await saddle.open({ problem: "center", input: "0 0\n6 0\n3 3" });
    const handle = (k) => middleOf(page.locator("#picture .handle").nth(k));
    const [[, bottom], [x, top]] = [await handle(0), await handle(2)];
    const device = await context.newCDPSession(page);
    for (let step = 0; step <= 8; step++) {
      const touchPoints = [{ x, y: top + ((bottom - top) * step) / 8 }];
      await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await saddle.holds("0 0\n6 0\n3 0");
  });
});

test("the plane is panned by a drag, and fitted again", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: "0 0\n6 0\n3 1\n" });
  const across = async () => Number(await page.locator("#picture circle.best").getAttribute("cx"));
  const [before, [x, y]] = [await across(), await middleOf(page.locator("#picture svg"))];
  await expect(async () => {
    await page.mouse.move(x + 100, y + 150);
    await page.mouse.down();
    await page.mouse.move(x + 140, y + 150);
    await page.mouse.up();
    expect(await across()).toBeCloseTo(before + 40);
  }).toPass();
  await page.getByRole("button", { name: "Fit" }).click();
  await expect.poll(across).toBeCloseTo(before);
});

test("named points keep their form when one is added", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: "name;y;x\nA;0;0\nB;2;8\n" });
  await page.hover(".plane");
  await page.click("#point-add");
  await saddle.holds("name;y;x\nA;0;0\nB;2;8\nP3;1;4\n");
});

test("the parity trap is drawn, and the plane escapes it", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: "0 0\n1 0\n0 1\n1 1" });
  await Promise.all([
    saddle.shows("2"),
    saddle.says("#picture", "4 optimal cells"),
    saddle.says("#picture", "between cells"),
  ]);
  await page.selectOption("#place", "plane");
  await saddle.shows("1");
});

test("many points are a density until zoomed in", async ({ saddle, page }) => {
  await saddle.open({ problem: "center" });
  await saddle.upload(table(50_000, 2));
  await expect(page.locator("#picture image")).toBeVisible();
  await page.hover(".plane");
  for (let k = 0; k < 5; k++) await page.getByRole("button", { name: "Zoom in" }).click();
  await expect(page.locator("#picture .points")).toHaveAttribute("d", /^M/);
});

test("steps go forward, back and by themselves", async ({ saddle, page }) => {
  await saddle.open(ROTA);
  await saddle.unfold("steps");
  await page.click("#step-next");
  await saddle.says(".step", "x₂₁ + x₂₂ + x₂₃ = 1");
  await page.click("#step-next");
  await saddle.says(".step", "Subtract from each row its smallest number (4, 3, 2)");
  await expect(page.locator(".board .changed")).toHaveCount(8);
  await page.click("#step-back", { clickCount: 2 });
  await saddle.says(".step", "Step 1 of");
  await page.click("#step-play");
  await saddle.says(".step", "Step 2 of");
  await page.click("#step-all");
  await expect(page.locator(".flowing > div").last()).toContainText("add up to 16");
});

test("what-if tells whether the optimum is unique, and ranks the next best", async ({ saddle, page }) => {
  for (const [problem, only, several] of [
    ["game", "7 -2\n-1 3", "1 1\n1 1"],
    ["center", "0 0\n2 0", "0 0\n2 2"],
    ["assignment", table(4, 4), "1 1\n1 1"],
  ]) {
    await saddle.open({ problem, input: several });
    await saddle.unfold("whatif");
    await expect(page.locator("#unique")).toHaveAttribute("data-unique", "false");
    await saddle.paste(only);
    if (problem === "assignment") await saddle.directs("max");
    await saddle.says("#unique", "No other answer is as good");
  }
  await expect(page.locator("#ranking tbody tr")).toHaveCount(10);
});

test.describe("in a Russian browser on a small phone", () => {
  test.use({ locale: "ru-RU", viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  test("everything is in Russian, fits, and passes axe", ({ saddle, page }) => sweep(saddle, page, "Доказано"));
});

test("on a desktop everything fits and passes axe", ({ saddle, page }) => sweep(saddle, page, "Proof verified"));

async function sweep(saddle, page, verified) {
  for (const fields of [
    { ...ROTA, answer: "1" },
    { problem: "game", input: "4 -1 2\n-2 5 1" },
    { ...CONTEST.center, answer: "9 9" },
  ]) {
    await saddle.open(fields);
    await expect(page.locator("#status [role=status]")).toContainText(verified);
    for (const [panel, part] of Object.entries({
      steps: ".step",
      check: "#answer",
      proof: "#why",
      whatif: "#unique",
      exports: "#save-md",
    })) {
      await saddle.unfold(panel);
      await expect(page.locator(part)).toBeVisible();
      await expectSound(page);
    }
  }
  await saddle.open({ problem: "game", input: "1 2\n3 o" }, "error");
  for (const id of ["help", "drafts"]) await saddle.unfold(id);
  await expect(page.locator(".forms")).toBeVisible();
  await expectSound(page);
}

test("the tabs, the editor and the answer are reached by keyboard alone", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment" });
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Transport" })).toBeFocused();
  const reached = [];
  for (let k = 0; k < 40; k++) {
    await page.keyboard.press("Tab");
    reached.push(await page.evaluate(() => document.activeElement.id || document.activeElement.role));
  }
  expect(reached).toEqual(
    expect.arrayContaining(["share", "examples", "file", "input", "sense", "open-check", "contest-game"]),
  );
});
