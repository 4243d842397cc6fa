/** One question, one answer: the first screen, the sentence that controls it, and what belongs to a text. */
import { CONTEST, expect, expectSound, table, test } from "./fixtures.mjs";

const TABS = ["assignment", "transport", "game", "center"];
const RELAY = "Swimmer\\Stroke,Back,Fly,Free\nAnn,37.7,33.3,29.2\nBea,32.9,28.5,26.4\nCy,33.8,38.9,29.6\n";

/** Reads the question as it is shown, without the options of its menus. */
const question = (page) =>
  page.$eval(".posing", (posing) => {
    const copy = posing.cloneNode(true);
    for (const menu of copy.querySelectorAll("select")) menu.remove();
    return copy.textContent;
  });
const asks = (page, text) => expect.poll(() => question(page)).toBe(text);

const controlsInView = (page) =>
  page.$$eval(
    "button, select, summary, textarea, a, label.button, #input, input:not(.hidden)",
    (all) =>
      all.filter(
        (each) => each.checkVisibility({ visibilityProperty: true }) && each.getBoundingClientRect().top < innerHeight,
      ).length,
  );

async function pasteByKeys(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("each tab opens on its question and its answer, with few controls and no jargon", async ({ saddle, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await saddle.open();
  for (const [tab, text] of Object.entries({
    assignment: "Give each Person one Shift, for the smallest total.",
    transport: "Each Depot ships up to its supply and each Shop takes its demand, for the smallest total.",
    game: "How should Kicker and Keeper play, if each cell is what Kicker wins?",
    center: "Find the place where the greatest distance along streets is least.",
  })) {
    await page.click(`#tab-${tab}`);
    await Promise.all([asks(page, text), saddle.reaches("solved"), expect(saddle.editor).toBeVisible()]);
    expect(await controlsInView(page)).toBeLessThanOrEqual(25);
    expect(await page.innerText(".answer")).not.toMatch(/potential|infeasible|worst cell|bribe/i);
    await expect(page.locator("#picture svg[role=img]")).toHaveCount(1);
    await expect(page.locator("#tests, #output:visible")).toHaveCount(0);
  }
});

for (const [lang, colorScheme] of [
  ["en", "dark"],
  ["ru", "light"],
])
  test(`on a phone the tabs fit, and the answer is on the first screen (${lang})`, async ({ saddle, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme });
    for (const problem of TABS) {
      await saddle.open({ problem, lang });
      for (const id of ["#tab-center", "#value", "#open-steps", "#open-check"])
        await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
      const [value, strip] = await Promise.all(["#value", ".strip"].map((id) => page.locator(id).boundingBox()));
      expect(value.y + value.height).toBeLessThan(strip.y);
      await expectSound(page);
    }
  });

test("a pasted table is asked for its direction, with both totals, and a link is not", async ({ saddle, page }) => {
  await saddle.open();
  await saddle.paste(RELAY);
  await Promise.all([saddle.reaches("asking"), expect(page.locator("#value")).toBeHidden()]);
  await page.reload();
  await expect(page.locator("button[data-other]:visible")).toHaveText([/Costs.*91\.5$/, /Scores.*103$/]);
  await asks(page, "Give each Swimmer one Stroke, for the best total.");
  await expectSound(page);
  await saddle.directs("min");
  await saddle.shows("183/2");
  await saddle.open({ problem: "assignment", input: RELAY });
  await Promise.all([saddle.shows("103"), asks(page, "Give each Swimmer one Stroke, for the largest total.")]);
});

test("the question says what was assumed, in the user's headings", async ({ saddle, page }) => {
  await saddle.open({ problem: "transport" });
  await page.selectOption("#examples", "example.seminar");
  await asks(page, "Each Student gets one option, and each option takes up to 3. Aim for the best choices overall.");
  await expect(page.locator("#value")).toHaveText(/^\d+ got their first choice.* their second/);
  await page.selectOption("#sense", { label: "Avoid third choices, if that can be done" });
  await expect(page).toHaveURL(/objective=worst/);
  await page.click("#tab-center");
  await page.selectOption("#examples", "example.shops");
  await asks(page, "Find the grid cell where the total distance along streets is least, weighted by deliveries.");
});

test("a contest is one click away, and leads with its output", async ({ saddle, page }) => {
  await saddle.open({ problem: "transport" });
  for (const [problem, { input }] of Object.entries(CONTEST)) {
    await page.click(`#contest-${problem}`);
    await Promise.all([saddle.holds(input), saddle.reaches("solved"), expect(page.locator("#tests")).toBeVisible()]);
    const [output, value] = await Promise.all(["#output", "#value"].map((id) => page.locator(id).boundingBox()));
    expect(output.y).toBeLessThan(value.y);
    expect(await saddle.copied("#copy.primary")).toBe(await page.textContent("#output"));
  }
});

test("every form in the help opens and is solved, in both languages", async ({ saddle, page }) => {
  for (const lang of ["en", "ru"]) {
    await saddle.open({ lang });
    await saddle.unfold("help");
    for (const tab of TABS) {
      await page.click(`#tab-${tab}`);
      await expect(page.locator(".forms button")).toHaveCount(4);
      for (const form of await page.locator(".forms button").all()) {
        await form.click();
        await Promise.all([saddle.holds(await form.locator("code").textContent()), saddle.reaches("solved")]);
      }
    }
  }
});

test("a game's text says how many payoffs it has, or else that is asked", async ({ saddle, page }) => {
  await saddle.open({ problem: "game" });
  await saddle.paste("(3, 3) (0, 5)\n(5, 0) (1, 1)");
  await saddle.says("#equilibria", "A2");
  await saddle.paste("7 -2\n-1 3");
  await saddle.shows("19/13");
  await saddle.paste("3,3 0,5\n5,0 1,1");
  await page.getByRole("button", { name: "Solve as a game with two payoffs" }).click();
  await saddle.answers("0 1; 0 1");
  await saddle.says("#verdict", "Accepted");
  await page.click("#tab-center");
  await page.reload();
  await page.click("#tab-game");
  await saddle.shows("1");
  await page.selectOption("#sense", "game.max");
  await Promise.all([saddle.shows("11/10"), expect(page.locator("#answer")).toHaveValue("0 1; 0 1")]);
});

test("a new version of a text keeps everything, and another text nothing", async ({ saddle, page }) => {
  const header = "name,x,y,load\n";
  await saddle.open({ problem: "center", objective: "total", weights: "4", input: `${header}A,0,0,1\nB,4,0,3\n` });
  await page.click("#clear");
  await saddle.paste(`${header}A,0,0,2\nB,9,0,3\n`);
  await saddle.shows("18");
  await page.keyboard.press("ControlOrMeta+a");
  await pasteByKeys(page, `10000\n${table(10_000, 2)}`);
  await Promise.all([
    saddle.says("#status", "10000 points"),
    asks(page, "Find the grid cell where the greatest distance along streets is least."),
  ]);
  await page.click("#clear");
  await page.selectOption("#objective", "total");
  await saddle.paste("0 0\n1 0\n9 0");
  await saddle.shows("9");
});

test("a paste anywhere, or into an example, starts a new text, and Undo leaves an example", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "game" });
  await saddle.editor.click();
  await pasteByKeys(page, "7 -2\n-1 3");
  await saddle.shows("19/13");
  await page.click(".posing", { position: { x: 2, y: 2 } });
  await pasteByKeys(page, "1 2\n3 4");
  await saddle.shows("3");
  await page.selectOption("#examples", "example.rps");
  await page.click("#notice .primary");
  await saddle.holds("1 2\n3 4");
});

test("Russian has decimal commas and its own units, and leaves names alone", async ({ saddle, page }) => {
  await saddle.open({
    problem: "assignment",
    lang: "ru",
    sense: "min",
    input: ",Зал 1.5,Склад\nАда,1.25,3\nБорис,2.5,1.5\n",
  });
  await expect(page.locator("#value")).toHaveText("2,75");
  await expect(page.locator("#pairs tbody tr").first()).toHaveText("АдаЗал 1.51,25");
  for (const panel of ["proof", "steps"]) {
    await saddle.unfold(panel);
    await expect(page.locator(".board")).toContainText("2,5");
    expect((await page.innerText(".answer")).replaceAll("Зал 1.5", "")).not.toMatch(/\d\.\d/);
  }
  await saddle.open({ problem: "center", lang: "ru", input: "lat,lon\n50.1,30.2\n50.3,30.1\n" });
  await expect(page.locator("#value")).toHaveText(/^≈14,693 км$/);
  await saddle.unfold("proof");
  expect(await page.innerText(".answer")).not.toMatch(/\d\.\d|\d k?m/);
});

test("seats that were for another survey can be dropped, and the question guesses nothing till then", async ({
  saddle,
  page,
}) => {
  await saddle.open({
    problem: "transport",
    input: "Name,Choice 1,Choice 2\nAda,Maps,Dock",
    perColumn: "Maps,1\nDock,1",
  });
  await saddle.paste("Name,Choice 1,Choice 2\nAda,Yoga,Judo");
  await asks(page, "Share out what each row has within what each column takes, for the best total.");
  await page.locator(".error-box").getByRole("button", { name: "Drop the amounts that were set" }).click();
  await saddle.shows("1");
});

test("a new table takes typing at once, in its first cell", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment", input: "" }, "empty");
  await page.click("#new-table");
  await expect(page.locator("#cell")).toBeFocused();
  await expect(page.locator("#cell-2-2")).toBeVisible();
});

test("on a phone, the question about a pasted table comes into view", async ({ saddle, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await saddle.open();
  await saddle.paste(RELAY.replaceAll(",", "\t"));
  await expect(page.locator(".direction").last()).toBeInViewport({ ratio: 1 });
});
