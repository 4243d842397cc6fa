import { expect, expectSound, table, test } from "./fixtures.mjs";

const ROTA = { problem: "assignment", sense: "min", input: ",Till,Van,Oven\nAda,4,6,x\nBo,5,3,8\nCy,2,7,9\n" };

/** A cell, counted from 0. Row or column −1 holds the headers. */
const at = (page, row, col) => page.locator(`#grid [data-row="${row}"][data-col="${col}"]`);

async function openTable(saddle, fields, state) {
  await saddle.open(fields, state);
  await saddle.page.click("#view [value=table]");
  await expect(at(saddle.page, 0, 0)).toBeVisible();
}

async function choose(header, value) {
  await header.click();
  await header.page().click(`#line-menu [value=${value}]`);
}

async function pasteCells(page, text) {
  await page.evaluate((cells) => navigator.clipboard.writeText(cells), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("a messy file is corrected by clicks alone, and the choices travel in the link", async ({ saddle, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await saddle.open({ problem: "assignment", sense: "min" });
  await saddle.upload("2\n1 2\n30 4\n");
  await saddle.shows("32");
  await expect(page.locator("#table")).toHaveCount(0);
  expect(fetched.join()).not.toContain("TablePane");

  await saddle.upload(
    "Who,Age,Till,Van,Oven\nAda,1,14,16,x\nBo,3,15,13,18\nCy,2,12,17,19\nOld,1,1,1,1\nOlder,2,1,2,1\n",
  );
  await expect(at(page, 1, 4)).toHaveAttribute("data-kind", "forbidden");
  await expect(at(page, 0, -1)).toHaveText("1 names");
  await choose(at(page, -1, 1), "skipped");
  await expect(at(page, 1, 1)).toHaveAttribute("data-kind", "skipped");
  await at(page, 4, -1).click();
  await at(page, 5, -1).click({ modifiers: ["Shift"] });
  await page.getByRole("menuitemradio", { name: "Leave out" }).click();
  await saddle.directs("min");
  await saddle.says("#status", "for this 3 × 3 table");
  await saddle.shows("46");

  await saddle.open((await saddle.copied("#share")).split("#")[1]);
  await saddle.shows("46");
  await page.click("#view [value=table]");
  await expect(at(page, 5, -1)).toHaveText("6 left out");
  await page.click("#automatic");
  await saddle.says("#status", "for this 5 × 4 table");
  await page.click(".text-bar [value=undo]");
  await saddle.shows("46");
});

test("an error leads to its cell, and a drag over the headers leaves its rows out", async ({ saddle, page }) => {
  await saddle.open({ ...ROTA, input: ",a,b\nAda,1,2\n\nBo,3,4o\nCy,5,6\nDi,7,9\n" }, "error");
  await page.click("#reveal-table");
  await expect(page.locator("#grid .cursor")).toHaveText("4o");
  await expect(page.locator("#grid .cursor")).toHaveAttribute("data-kind", "invalid");
  await expect(page.locator("#cell")).toBeFocused();
  await at(page, 2, -1).hover();
  await page.mouse.down();
  await at(page, 3, -1).hover();
  await page.mouse.up();
  await page.click("#line-menu [value=skipped]");
  await saddle.shows("9");
});

test("the menus show how the text is read, and change it after an error too", async ({ saddle, page }) => {
  await openTable(saddle, { ...ROTA, input: "Ada;4;\nBo;5;3\n" });
  await saddle.unfold("reading");
  await expect(page.locator("#reading-separator")).toHaveValue("semicolon");
  await page.selectOption("#reading-blank", "zero");
  await saddle.shows("5");
  await page.selectOption("#reading-separator", "tab");
  await saddle.reaches("error");
  await page.selectOption("#reading-separator", { label: "automatic" });
  await saddle.shows("5");
});

test("points take x and y from the columns that are picked", async ({ saddle, page }) => {
  await openTable(saddle, { problem: "center", input: "name,x,y,z\nA,0,0,0\nB,4,2,20\n" });
  await saddle.shows("3");
  await choose(at(page, -1, 3), "y");
  await saddle.shows("12");
  await expect(at(page, -1, 2)).toHaveText("3 left out");
});

test("fast typing lands in the right cells, in the text's own style, one undo step each", async ({ saddle, page }) => {
  await openTable(saddle, ROTA);
  await at(page, 1, 1).click();
  for (const key of "100\t2,5\t-30\n7\t8\t9\n") await page.keyboard.press(key === "\t" ? "Tab" : key);
  const typed = ",Till,Van,Oven\nAda,100,2.5,-30\nBo,7,8,9\nCy,2,7,9\n";
  await saddle.holds(typed);
  await saddle.shows("-20");
  await page.keyboard.press("ControlOrMeta+z");
  await saddle.holds(typed.replace("8,9", "8,8"));
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await saddle.holds(typed);
  for (const key of ["Enter", "End", "5", "Enter", "ArrowRight", "Delete"]) await page.keyboard.press(key);
  await expect(at(page, 3, 1)).toHaveText("25");
  await expect(at(page, 3, 2)).toHaveAttribute("data-kind", "forbidden");
});

test("a typo is refused in its cell and stays there to be corrected, while typing goes on", async ({
  saddle,
  page,
}) => {
  await openTable(saddle, ROTA);
  await at(page, 1, 1).click();
  await page.keyboard.type("5o\n1\n");
  await saddle.says("#table-status", '"5o" is not a number');
  await expect(at(page, 1, 1)).toHaveText("5o");
  await saddle.holds(ROTA.input.replace("Bo,5", "Bo,1"));
  await page.click("#mend");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("0\n");
  await saddle.holds(ROTA.input.replace("Bo,5", "Bo,1").replace("4", "50"));
  await expect(page.locator("#grid [aria-invalid]")).toHaveCount(0);
});

test("unfinished typing is kept on leaving the tab, and never lands in another text", async ({ saddle, page }) => {
  await openTable(saddle, ROTA);
  await at(page, 1, 1).click();
  await page.keyboard.type("40");
  await page.click("#tab-game");
  await expect(page.locator("#tab-game")).toHaveAttribute("aria-selected", "true");
  await page.click("#tab-assignment");
  await expect(at(page, 1, 1)).toHaveText("40");
  await at(page, 1, 1).click();
  await page.keyboard.type("77");
  await saddle.upload("Di,1,2\nEd,3,9\n");
  await expect(at(page, 0, 0)).toHaveText("Di");
  await page.keyboard.press("Enter");
  await saddle.says("#notice", '"77" was not put in its cell');
  await saddle.holds("Di,1,2\nEd,3,9\n");
});

test("the picture's editor keeps a row whole, and refuses a typo in the cell", async ({ saddle, page }) => {
  await saddle.open(ROTA);
  await page.locator("#picture .figure").focus();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("5o\n");
  await saddle.says("#cell-refusal", '"5o" is not a number');
  await expect(page.locator(".cell-editor")).toHaveValue("5o");
  await saddle.holds(ROTA.input);
  await page.keyboard.type("2,5\n");
  await saddle.holds(ROTA.input.replace("4", "2.5"));
  await saddle.shows("29/2");
});

test("copied cells open as a table, and more can be pasted into it as one step", async ({ saddle, page }) => {
  await saddle.open({ ...ROTA, input: "" }, "empty");
  await saddle.editor.click();
  await pasteCells(page, "\ta\tb\nAda\t1\t2\nBo\t3\t9\n");
  await at(page, 2, 0).click();
  await pasteCells(page, "Bob\t4\t9\nCy\t0\t7\n");
  await saddle.holds("\ta\tb\nAda\t1\t2\nBob\t4\t9\nCy\t0\t7\n");
  await saddle.shows("2");
  await page.click(".text-bar [value=undo]");
  await saddle.shows("5");
});

test("a new row and a new column go before the totals and the remarks", async ({ saddle, page }) => {
  await openTable(saddle, { ...ROTA, input: ",a,b,Notes\nAda,1,2,new\nBo,3,9,old\nTotal,4,11,\n" });
  await page.click("#add-row");
  await page.keyboard.type("Cy\n");
  await page.click("#add-col");
  await page.keyboard.type("Van\n");
  await saddle.holds(",a,b,Van,Notes\nAda,1,2,,new\nBo,3,9,,old\nCy,,,,\nTotal,4,11,,\n");
});

test("roles are changed by keyboard alone, and Tab gets past the table", async ({ saddle, page }) => {
  await openTable(saddle, ROTA);
  await page.focus("#cell");
  for (const key of ["ArrowDown", "ArrowLeft", "Shift+ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("menuitemradio", { name: "Leave out" }).press("Enter");
  await saddle.says("#status", "for this 1 × 3 table");
  await expect(page.locator("#cell")).toBeFocused();
  for (const key of ["ArrowRight", "Escape", "Tab"]) await page.keyboard.press(key);
  await expect(page.locator("#add-row")).toBeFocused();
});

test("a large table is there while it is still being solved, and after that is cancelled", async ({ saddle, page }) => {
  const text = table(1000, 1000);
  await openTable(saddle, { problem: "game" });
  await page.workers()[0].evaluate(() => {
    globalThis.postMessage = () => {}; // the solver's answer never comes
  });
  await saddle.upload(text);
  await expect(page.locator("#grid")).toHaveAttribute("aria-rowcount", "1001");
  await page.click("#cancel");
  await at(page, 0, 0).click();
  await page.keyboard.press("ControlOrMeta+End");
  await expect(at(page, 999, 999)).toHaveText(text.trim().split(" ").at(-1));
  await expect(at(page, 999, 999)).toBeInViewport();
  expect(await page.locator("#grid .cell").count()).toBeLessThan(1500);
  // A longer number widens a thousand columns, and the view stays where it is.
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("1234567\n");
  await expect(page.locator("#table")).toHaveAttribute("aria-busy", "false");
  await expect.poll(async () => (await at(page, 999, 998).boundingBox())?.width).toBeGreaterThan(70);
  await expect(at(page, 999, 998)).toBeInViewport();
});

test("the last of a million points can be scrolled to and left out", async ({ saddle, page }) => {
  await openTable(saddle, { problem: "center" });
  await saddle.upload(`${table(999_999, 2)}5000 5000\n`);
  await saddle.says("#status", "1000000 points");
  await expect(page.locator("#grid")).toHaveAttribute("aria-rowcount", "1000001");
  await page.locator(".sheet").evaluate((sheet) => sheet.scrollTo(0, sheet.scrollHeight));
  await expect(at(page, 999_999, 1)).toHaveText("5000");
  await expect(at(page, 999_999, 1)).toBeInViewport({ ratio: 0.9 });
  await choose(at(page, 999_999, -1), "skipped");
  await saddle.says("#status", "999999 points");
});

test("times are shown back as times", async ({ saddle, page }) => {
  await saddle.open({ ...ROTA, input: ",Back,Fly\nAda,1:08.42,1:10.00\nBo,1:12.50,1:05.08\n" });
  await expect(page.locator("#value")).toHaveText("2:13.5", { useInnerText: true });
  await saddle.says("#pairs", "1:08.42");
});

test("every kind of cell, a note and the menu pass axe in both themes", async ({ saddle, page }) => {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await openTable(saddle, { ...ROTA, skipCols: "3", input: ROTA.input.replace("5", "") });
    await at(page, 1, 1).click();
    await page.keyboard.type("5o\n");
    await expect(at(page, 1, 1)).toHaveAttribute("aria-invalid", "true");
    await expectSound(page);
    await at(page, -1, 2).click();
    await expectSound(page);
  }
});

test.describe("on a small phone, in Russian", () => {
  test.use({ locale: "ru-RU", viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a table is typed from nothing, without separators", async ({ saddle, page }) => {
    await saddle.open({ problem: "game", input: "" }, "empty");
    await page.tap("#new-table");
    await at(page, 1, 1).tap();
    await page.keyboard.type("7\n-2\n-1\n3\n");
    await saddle.shows("19/13");
    await page.tap("#add-row");
    await page.keyboard.type("Блеф\n");
    await at(page, 3, 1).tap();
    await page.keyboard.type("0\n1\n");
    await page.tap("#add-col");
    await page.keyboard.type("Пас\n");
    await saddle.says("#error", "пуст");
    for (const row of [1, 2, 3]) {
      await at(page, row, 3).tap();
      await page.keyboard.type("9\n");
    }
    await saddle.says("#status", "таблицы 3 × 3");
    await at(page, 1, -1).tap();
    await expectSound(page);
    await page.tap("#line-menu [value=remove]");
    await saddle.says("#status", "таблицы 2 × 3");
    await expect(at(page, 2, 0)).toHaveText("Блеф");
    await expect(at(page, 0, 3)).toHaveText("Пас");
  });
});

test("a choice follows its line, a refused typo is named beside the value, and a new sheet replaces the old", async ({
  saddle,
  page,
}) => {
  await openTable(saddle, { ...ROTA, input: `${ROTA.input}Old,1,1,2\n`, skipRows: "5" });
  await saddle.shows("16");
  await page.locator("#input .cm-content").click();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type("Plan\n");
  await expect(at(page, 5, -1)).toHaveText("6 left out");
  await saddle.shows("16");

  await at(page, 2, 1).click();
  await page.keyboard.type("5o\n");
  await saddle.says("#unwritten", '"5o" was refused');
  await page.click("#discard");
  await expect(page.locator("#unwritten")).toHaveCount(0);

  await at(page, 0, 0).click();
  await pasteCells(page, "\tUp\tDown\nX\t90\t1\nY\t2\t5\n");
  await saddle.directs("min");
  await saddle.shows("3");
  await at(page, 1, 1).click();
  await page.keyboard.press("ControlOrMeta+a");
  await pasteCells(page, "7\t9\n9\t4\n");
  await saddle.directs("min");
  await saddle.shows("11");
  await page.click("#clear");
  await pasteCells(page, "8\t9\n9\t4\n");
  await saddle.directs("min");
  await saddle.shows("12");
});

test("lines are given amounts by clicks, and an assignment then offers the problem that takes them", async ({
  saddle,
  page,
}) => {
  await openTable(saddle, { ...ROTA, input: ",Till,Van,Week\nAda,4,6,3\nBo,5,3,2\nOpen,1,4,9\n" });
  await choose(at(page, 3, -1), "most");
  await page.getByRole("button", { name: "Solve with amounts" }).click();
  await saddle.shows("5");
  await page.click("#view [value=table]");
  await expect(at(page, 3, -1)).toHaveText("4 at most");
  await choose(at(page, -1, 3), "most");
  await expect(at(page, 3, 3)).toHaveAttribute("data-kind", "skipped");
  await saddle.shows("22");
});

test("Copy waits for the cell that is being typed", async ({ saddle, page }) => {
  await openTable(saddle, ROTA);
  await saddle.unfold("exports");
  for (const [button, number] of [
    ["#copy-csv", "1"],
    ["#copy", "0"],
  ]) {
    await at(page, 1, 2).click();
    await page.keyboard.type(number);
    expect(await saddle.copied(button)).toMatch(new RegExp(`Ada.Van.${number}`));
    await at(page, 2, 2).click();
  }
});

test("a picture's file waits for the cell too", async ({ saddle, page }) => {
  await openTable(saddle, ROTA);
  await saddle.unfold("exports");
  await at(page, 1, 2).click();
  await page.keyboard.type("777");
  expect(String(await saddle.downloaded("svg"))).toContain(">777<");
});

test("a large block lands as one edit, and the names stay in view beside its far corner", async ({ saddle, page }) => {
  await openTable(saddle, ROTA);
  await at(page, 1, 1).click();
  const block = table(40, 55).replaceAll(" ", "\t");
  await pasteCells(page, block);
  await saddle.says("#status", "40 × 55");
  await page.keyboard.press("ControlOrMeta+End");
  await expect(at(page, 40, 55)).toHaveText(block.trim().split("\t").at(-1));
  await expect(page.locator("#grid .names .cell").last()).toHaveText("C55");
  await expect(page.locator("#grid .frozen").last()).toHaveText("R40");
  for (const cell of [
    at(page, 40, 55),
    page.locator("#grid .names .cell").last(),
    page.locator("#grid .frozen").last(),
  ])
    await expect(cell).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press("ControlOrMeta+z");
  await saddle.holds(ROTA.input);
});

test("a column of names that is pasted at the corner renames the rows", async ({ saddle, page }) => {
  await openTable(saddle, ROTA);
  await at(page, 0, 0).click();
  await pasteCells(page, "Who\nLee, Di\nEd 2\nFlo\n");
  await saddle.holds('Who,Till,Van,Oven\n"Lee, Di",4,6,x\nEd 2,5,3,8\nFlo,2,7,9\n');
  await saddle.shows("16");
});

test("new lines are empty, go before the amounts, and have the cursor", async ({ saddle, page }) => {
  await openTable(saddle, { problem: "transport", input: ",P,Q,Supply\nA,1,2,5\nB,3,1,5\nDemand,4,6,\n" });
  await page.click("#add-col");
  await page.keyboard.type("Yard\n7\n8\n2\n");
  await page.click("#add-row");
  await saddle.says("#error", "An amount is missing");
  for (const key of "Z\t1\t\t1\t2\n") await page.keyboard.press(key === "\t" ? "Tab" : key);
  await saddle.holds(",P,Q,Yard,Supply\nA,1,2,7,5\nB,3,1,8,5\nZ,1,,1,2\nDemand,4,6,2,\n");
  await saddle.shows("13");
});

for (const [problem, keys, value] of [
  ["assignment", "1\t2\t3\n2\t4\t6\n3\t6\t9\n", "10"],
  ["transport", "1\t2\t3\t5\n3\t2\t1\t4\n2\t3\t4\n", "12"],
  ["bimatrix", "3,2\t0,0\n0,0\t2,3\n", "3"],
  ["center", "0\t0\n4\t0\n2\t1\n", "2"],
])
  test(`a new table for the problem "${problem}" starts empty, and is filled in`, async ({ saddle, page }) => {
    await saddle.open({ problem, input: "", ...(problem !== "center" && { sense: "min" }) }, "empty");
    await page.click("#new-table");
    await at(page, 1, 1).click();
    await saddle.reaches("empty");
    for (const key of keys) await page.keyboard.press(key === "\t" ? "Tab" : key);
    await saddle.shows(value);
  });
