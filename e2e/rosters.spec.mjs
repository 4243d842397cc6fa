/** An organiser's job: from two sheets to a printed roster. */
import { xlsx } from "../web/testing/xlsx.ts";
import { expect, expectSound, test } from "./fixtures.mjs";

const SURVEY = `Student,Class,First choice,Second choice,Third choice
Ada,7a,P1,P2,P3
Bram,7a,P1,P3,P4
Cleo,7a,P1,P2,P4
Dev,7b,P2,P1,P3
Elin,7b,P2,P3,P1
Faro,7b,P3,P1,P4
Gwen,7b,P1,P4,P2
Hugo,7a,P2,P4,P3
`;
const SEATS = `Code,Title,Supervisor,Min,Max
P4,Puppets,Lee,2,3
P3,Beekeeping,Lee,2,3
P2,Robot arm,Kay,2,3
P1,Bridges,Kay,2,3
`;

const places = async (page) =>
  Object.fromEntries(
    (await page.locator("#plan tbody tr").allInnerTexts()).map((row) => row.split("\t").map((cell) => cell.trim())),
  );

test("both files can be chosen at once, and a room's number is on the roster", async ({ saddle, page }) => {
  await saddle.open({ problem: "transport" });
  const rooms = "Project,Room,Seats\nP1,101,3\nP2,117,3\nP3,204,3\nP4,12,3\n";
  await saddle.uploadAll({ "projects.csv": rooms, "responses.csv": SURVEY });
  await saddle.says("#plan", "Ada");
  await saddle.says("#plan", "117");
  await expect(page.locator(".posing b")).toHaveText(["Student", "Project", "Project"]);
});

test("from two files to a printed roster with a cap, a pin and a late withdrawal", async ({ saddle, page }) => {
  await saddle.open({ problem: "transport" });
  await saddle.upload(SURVEY, "responses.csv");
  await saddle.says("#plan", "Ada");
  await saddle.upload(SEATS, "projects.csv");
  await saddle.says("#plan", "Robot arm");

  await page.click("#add-rule");
  await page.fill("#rules input", "3");
  await saddle.says("#cause", /room for 4: P. \(2\), P. \(2\)\. But there is room for only 3/);
  await saddle.says("#notes", "each Supervisor is 4 instead of 3");
  await page.click("#notes [data-other]");
  await saddle.says("#value", "got their first choice");
  await expect(page.locator("#rules input")).toHaveValue("4");

  await page.locator("#plan tbody").getByRole("button", { name: "Ada" }).click();
  await saddle.says("#person", "Ada got");
  await page.selectOption("#must-in", "P3");
  await saddle.says("#person", /Ada got P3 \(choice 3\)/);
  await saddle.says("#last-choices", "Ada");
  await expectSound(page);

  await page.check("#hold");
  await saddle.reaches("solved");
  await page.selectOption("#optional", "yes");
  await saddle.reaches("solved");
  const { Ada, Bram, ...rest } = await places(page);
  expect([Ada, Bram]).toEqual(["P3", expect.any(String)]);
  await page.uncheck("#hold");
  await page.locator("#plan tbody").getByRole("button", { name: "Bram" }).click();
  await page.click("#withdraw");
  await saddle.says("#rules", "Bram has withdrawn");
  await expect(page.locator("#plan tbody tr")).toHaveCount(7);
  const after = await places(page);
  const moved = Object.keys(rest).filter((name) => rest[name] !== after[name]);
  await expect(page.locator("#moves .who")).toHaveText(moved);

  await saddle.open(new URL(await saddle.copied("#share")).hash.slice(1));
  expect(await places(page)).toEqual(after);
  await page.selectOption("#by", "columns");
  await expect(page.locator(".blocks h3")).toHaveText(["P4", "P3", "P2", "P1"]);
  await page.emulateMedia({ media: "print" });
  await expect(
    page.locator(".blocks section", { hasText: "Beekeeping" }).getByRole("button", { name: "Ada" }),
  ).toBeVisible();
  await expect(page.locator("#picture")).toBeHidden();
});

test("a withdrawal follows the person, and Undo goes back one rule at a time", async ({ saddle, page }) => {
  await saddle.open({ problem: "transport", input: SURVEY, perColumn: "3" });
  await page.locator("#plan tbody").getByRole("button", { name: "Bram" }).click();
  await page.click("#withdraw");
  const [head, ...lines] = SURVEY.trim().split("\n");
  await saddle.paste([head, ...lines.reverse()].join("\n"));
  await saddle.says("#plan tbody tr:first-child", "Hugo");
  expect(Object.keys(await places(page))).toEqual(["Hugo", "Gwen", "Faro", "Elin", "Dev", "Cleo", "Ada"]);
  await page.click("#add-rule");
  await expect(page.locator("#rules li")).toHaveCount(2);
  await page.locator(".undo [value=undo]").first().click();
  await expect(page.locator("#rules p")).toHaveText(["Bram has withdrawn."]);
});

test("the seats go with a survey that still has a question open", async ({ saddle, page }) => {
  await saddle.open({ problem: "transport" });
  await saddle.upload(`${SURVEY}Bram,7a,P4,P3,P1\n`, "responses.csv");
  await saddle.reaches("asking");
  await saddle.upload(SEATS, "projects.csv");
  await saddle.says("#notice", "seats");
  await page.locator("[data-other]").first().click();
  await saddle.says("#plan", "Robot arm");
});

test("a workbook's sheet of seats goes with its survey, whichever is in view", async ({ saddle }) => {
  const cells = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => line.split(",").map((cell) => Number(cell) || cell));
  for (const order of [
    ["Responses", "Projects"],
    ["Projects", "Responses"],
  ]) {
    await saddle.open({ problem: "transport" });
    await saddle.upload(
      xlsx(order.map((name) => ({ name, rows: cells(name === "Projects" ? SEATS : SURVEY) }))),
      "both.xlsx",
    );
    await saddle.says("#plan", "Beekeeping");
  }
});

test("after an edit nobody moves for nothing, and a hold keeps even those who would gain", async ({ saddle, page }) => {
  const people = (n) =>
    `Name,Choice 1,Choice 2\n${Array.from({ length: n }, (_, k) => `Pupil ${k},Art,Band\n`).join("")}`;
  await saddle.open({ problem: "transport", input: people(10), perColumn: "Art,5\nBand,9" });
  const before = await places(page);
  await saddle.paste(people(14));
  await saddle.says("#status", "14 × 2");
  expect(await places(page)).toMatchObject(before);
  await page.check("#hold");
  await saddle.setAmounts("perColumn", "Art,9\nBand,9");
  await saddle.says("#amounts", "Seats");
  await saddle.shows("23");
  await page.uncheck("#hold");
  await saddle.shows("19");
  await expect(page.locator("#moves .who")).toHaveCount(4);
});

test("nobody has two roles on one day, in the survey's own words", async ({ saddle, page }) => {
  const input = "Name,Door Mon,Tea Mon,Door Tue,Tea Tue\nAda,yes,yes,maybe,no\nBo,maybe,no,yes,yes\n";
  await saddle.open({ problem: "transport", input, perRow: "2", once: "yes" });
  await saddle.says("#plan", "Door Mon (yes), Tea Mon (yes)");
  await page.click("#add-rule");
  await page.selectOption("#rules .who select", { label: "each row" });
  await page.selectOption("#rules .where select", { label: "each group like “Mon”" });
  await page.fill("#rules input", "1");
  await saddle.says("#plan", "Tea Mon (yes), Door Tue (maybe)");
});

test.describe("on a Russian phone", () => {
  test.use({ locale: "ru-RU", viewport: { width: 360, height: 740 }, colorScheme: "dark" });

  test("the other aim is offered, an unknown name offers the nearest, and all fits", async ({ saddle, page }) => {
    const input =
      "Name,Choice 1,Choice 2,Choice 3\nAnn,Art,Band,\nBob,Band,Chess,\nCy,Chess,Drama,\nDi,Art,Band,Drama\n";
    await saddle.open({ problem: "transport", input, perColumn: "1", limits: "Anne,Drama,0" }, "error");
    await page.click(".error-box [data-other]");
    await saddle.says("#alternative", "без третьего выбора, но первых станет меньше на 2");
    await page.click("#last-choices .who");
    await saddle.says("#person", "Ann освобождает место: Art");
    await expectSound(page);
    await page.click("#close-person");
    await page.click("#alternative button");
    await saddle.shows("7");
  });
});

test("one click puts someone where they did not ask to go, and the written task has every rule", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "transport", input: SURVEY, perColumn: SEATS, limits: ",@*,4" });
  await page.locator("#plan tbody").getByRole("button", { name: "Ada" }).click();
  await page.selectOption("#must-in", { label: "P4 (not chosen)" });
  await expect.poll(async () => (await places(page)).Ada).toBe("P4");
  await page.click("#close-person");
  await saddle.unfold("exports");
  const solution = await saddle.copied("#copy-document");
  for (const said of ["Each Supervisor has at most 4.", "Ada must be in P4.", "Kay: P1; P2."])
    expect(solution).toContain(said);
  expect(solution).not.toMatch(/infeasible|potential/);
});

test("a notice leaves the strip free, and a list that is too wide says so", async ({ saddle, page }) => {
  for (const width of [1360, 360]) {
    await page.setViewportSize({ width, height: 740 });
    await saddle.open({ problem: "transport" });
    await saddle.upload(SURVEY);
    await saddle.says("#plan", "Ada");
    await saddle.upload(SEATS);
    await saddle.says("#notice", "seats");
    await page.locator("#plan tbody tr").first().scrollIntoViewIfNeeded();
    const [notice, strip] = [await page.locator(".notice").boundingBox(), await page.locator(".strip").boundingBox()];
    expect(notice.y + notice.height).toBeLessThanOrEqual(strip.y);
  }
  await expect(page.locator("#plan .too-wide")).toBeVisible();
});

test("a rule on goods speaks of suppliers and customers", async ({ saddle }) => {
  await saddle.open({
    problem: "transport",
    sense: "min",
    input: "1 5\n4 2",
    perRow: "20",
    perColumn: "20",
    limits: "*,*,15",
  });
  await saddle.says("#rules .who [aria-hidden]", /each supplier/i);
  await saddle.says("#rules .where [aria-hidden]", /each customer/i);
});
