import { expect, expectAccessible, test } from "./fixtures.mjs";

const GAP = { problem: "assignment", sense: "min", input: ",Till,Van,Oven\nAda,4,,1\nBo,5,3,9\n" };

test("the badge names what was proved", async ({ saddle }) => {
  await saddle.open(GAP);
  await saddle.says("#status", "Proof verified for this 2 × 3 table");
  await saddle.open({ problem: "center", input: "0 0\n4 2\n1 1\n" });
  await saddle.says("#status", "Proof verified for these 3 points");
  await saddle.open({ problem: "center", lang: "ru", input: "0 0\n4 2\n1 1\n" });
  await saddle.says("#status", "Доказано для 3 точек");
});

test("a decision is named in the notes, with the other reading", async ({ saddle, page }) => {
  await saddle.open(GAP);
  await saddle.shows("4");
  await saddle.says("#notes", "1 blank cell is taken as forbidden");
  await page.click("#notes [data-other]");
  await saddle.says("#read-as", "Your choice: Read blanks as 0.");
  await page.click("#automatic");
  await saddle.says("#read-as", "1 forbidden cell");
});

const PAY = {
  problem: "assignment",
  sense: "min",
  input:
    "Driver,North,Pay,South,West\nAda,61,52000,38,20\nBo,74,31000,47,55\nCy,42,47500,28,71\nTypical,59,43500,37.67,48.67\n",
};

test("a question gives no value, marks its column, and its answer travels in the link", async ({ saddle, page }) => {
  await saddle.open(PAY, "asking");
  await saddle.says("#question", 'column "Pay"');
  await expect(page.locator("#value")).toBeHidden();
  await expect(page.locator("button[data-other]:visible")).toHaveText(["Leave it out", "Take it as data"]);
  await page.click("#reveal-table");
  await expect(page.locator(".cell[data-asked]")).toHaveText(["Pay", "52000", "31000", "47500", "43500"]);
  await page.getByRole("button", { name: "Leave it out" }).click();
  await saddle.shows("109");
  await expect(page.locator("[data-asked]")).toHaveCount(0);
  await saddle.open((await saddle.copied("#share")).split("#")[1]);
  await saddle.shows("109");
});

test("leaving out one row changes no other row's role", async ({ saddle, page }) => {
  await saddle.open({ ...PAY, skipCols: "3" });
  await saddle.says("#notes", 'Left out: the row "Typical"');
  await page.click("#view [value=table]");
  await page.click('[role=rowheader][data-row="1"]');
  await page.click("#line-menu [value=skipped]");
  await saddle.shows("83");
  await expect(page.locator("[role=rowheader] .role")).toHaveText(["names", "left out", "data", "data", "left out"]);
});

test("lists beside a table are asked about if they fit either side, and can change sides", async ({ saddle, page }) => {
  await saddle.open({ problem: "transport", input: "s = [9, 4]\nd = [6, 7]\nc = [[5, 2], [3, 1]]" }, "asking");
  await page.getByRole("button", { name: "The first list is for the rows" }).click();
  await saddle.shows("36");
  await page.click("#view [value=table]");
  await expect(page.locator("[role=rowheader] .role")).toHaveText(["data", "data", "for rows", "for columns"]);
});

test("a question speaks Russian and passes axe", async ({ saddle, page }) => {
  await saddle.open({ ...PAY, lang: "ru" }, "asking");
  await saddle.says("#question", "столбец «Pay»");
  await expectAccessible(page);
});
