/** Practice links, and the page that is embedded in another. */
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, expectAccessible, test } from "./fixtures.mjs";
import { host } from "./support.mjs";

const COSTS = ",Till,Stock,Bakery\nRed,410,130,350\nBlue,270,60,590\nGreen,380,220,203\n";

/** Each has what would give its optimum away, wrong answers with what they are told, and a right one. */
const PROBLEMS = [
  {
    link: { problem: "assignment", sense: "min", input: COSTS },
    shows: "590",
    value: "603",
    secrets: ["603"],
    wrong: {
      "Red,Till\nBlue,Stock\nGreen,Bakery": "its total, 673, can be bettered",
      "Red,Till\nBlue,Till\nGreen,Bakery": "Till is used twice",
      600: "not 600",
      infeasible: "not the optimal answer",
    },
    right: "Red,Stock\nBlue,Till\nGreen,Bakery",
  },
  {
    link: { problem: "transport", input: ",North,South,Supply\nMill,17,31,100\nPort,23,11,200\nDemand,150,150,\n" },
    shows: "Demand",
    value: "4500",
    secrets: ["4500"],
    wrong: {
      "Mill,South,100\nPort,North,150\nPort,South,50": "its total, 7100, can be bettered",
      "Mill,North,120": "may have at most 100",
    },
    right: "100 0\n50 150",
  },
  {
    link: { problem: "game", input: "70 -20\n-10 30\n" },
    shows: "-20",
    value: "190/13",
    secrets: ["/13", "14.6"],
    wrong: { "1/2 1/2": "the payoff is then 25", "1/2 1/3": "add up to", 14: "not 14" },
    right: "5/13 8/13",
  },
  {
    link: { problem: "bimatrix", input: "(5, 1) (0, 4)\n(2, 6) (8, 2)\n" },
    shows: "8, 2",
    value: "1",
    secrets: ["/7", "/11", "*"],
    wrong: { "1 0; 1 0": "would do better" },
    right: "4/7 3/7; 8/11 3/11",
  },
  {
    link: { problem: "center", input: "100 100\n1100 100\n600 846\n" },
    shows: "846",
    value: "623",
    secrets: ["623", "223"],
    wrong: { "600 400": "800 away", "1.5 2": "not a grid cell" },
    right: "600 223",
  },
];

for (const { link, shows, value, secrets, wrong, right } of PROBLEMS) {
  test(`practice keeps the optimum of ${link.problem} back until it is asked for`, async ({ saddle, page }) => {
    const keepsSecrets = async () => {
      const text = await page.locator("#app").textContent();
      expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    };
    await saddle.open({ ...link, practice: 1 });
    await saddle.says(".posed", shows);
    await saddle.says(".attempt", "keeps no secret");
    await expect(page.locator("#value, #output, #picture, #steps, .marked, .tight, .step")).toHaveCount(0);
    await keepsSecrets();
    for (const [answer, told] of Object.entries(wrong)) {
      await page.fill("#answer", answer);
      await saddle.says("#verdict", told);
      await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "wrong");
      await keepsSecrets();
    }
    await page.fill("#answer", right);
    await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "accepted");
    if (link.problem === "game") await expect(page.locator("#verdict")).not.toContainText(value);
    await page.click("#give-up");
    await saddle.shows(value);
    await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "accepted");
  });
}

test("hints come one at a time, and a reload gives nothing away", async ({ saddle, page }) => {
  await saddle.open({ ...PROBLEMS[0].link, practice: 1 });
  await page.fill("#answer", "Red,Till");
  await page.click("#hint");
  await expect(page.locator("#hints .step")).toHaveCount(2);
  await page.click("#hint");
  await page.click("#earlier-hints > summary");
  await expect(page.locator("#hints .step")).toHaveCount(3);
  while ((await page.getAttribute("#hint", "aria-disabled")) === "false") await page.click("#hint");
  const [, k, n] = (await page.locator("#hints .step").last().textContent()).match(/Step (\d+) of (\d+)/);
  expect(Number(k)).toBe(n - 1);
  await expectAccessible(page);

  await expect(page).toHaveURL(/practice=1.*&a=/);
  await page.reload();
  await expect(page.locator("#answer")).toHaveValue("Red,Till");
  await expect(page.locator("#value")).toHaveCount(0);
  await page.click("#give-up");
  await saddle.shows("603");
  await expect(page).not.toHaveURL(/practice/);
});

test("a practice link with a faulty table says so, and leads to the editor", async ({ saddle, page }) => {
  await saddle.open({ problem: "game", practice: 1, input: "1 2\n3 4o" }, "error");
  await expect(page.locator("#error")).toHaveAttribute("data-line", "2");
  await page.click("#give-up");
  await saddle.holds("1 2\n3 4o");
});

test("a teacher's link and file hide the answer, and leave the teacher's own behind", async ({
  saddle,
  context,
}, info) => {
  const { link, right } = PROBLEMS[0];
  await saddle.open({ ...link, as: "pairs", answer: right });
  await saddle.unfold("exports");
  const file = info.outputPath("practice.html");
  await writeFile(file, await saddle.downloaded("practice"));
  for (const address of [await saddle.copied("#copy-practice"), pathToFileURL(file).href]) {
    const student = await context.newPage();
    await student.goto(address);
    await expect(student.locator(".posed")).toContainText("Bakery");
    await expect(student.locator("#answer")).toHaveValue("");
    await student.click("#give-up");
    await expect(student.locator("#value")).toHaveAttribute("data-exact", "603");
  }
});

test("snippets on one course page each keep their own problem, with no header", async ({ saddle, page }, info) => {
  const snippets = [];
  for (const [k, button] of ["#copy-embed-practice", "#copy-embed"].entries()) {
    await saddle.open(PROBLEMS[2 * k].link);
    await saddle.unfold("exports");
    snippets.push(await saddle.copied(button));
  }
  await writeFile(info.outputPath("index.html"), `<!doctype html>${snippets.join("")}`);
  const course = await host(info.outputPath());
  const [first, second] = [0, 1].map((k) => page.frameLocator(`iframe >> nth=${k}`));
  for (const visit of [() => page.goto(course.url), () => page.reload()]) {
    await visit();
    await expect(first.locator(".posed")).toContainText("Bakery");
    await expect(second.locator("#value")).toHaveAttribute("data-exact", "190/13");
    await first.locator("#answer").fill("600");
    await expect(first.locator("#verdict")).toHaveAttribute("data-verdict", "wrong");
    for (const frame of [first, second]) await expect(frame.locator("header")).toHaveCount(0);
  }
  const [whole] = await Promise.all([page.context().waitForEvent("page"), second.locator("#whole-page").click()]);
  await expect(whole.locator("#value")).toHaveAttribute("data-exact", "190/13");
  await expect(whole.locator("header")).toBeVisible();
  course.close();

  await page.setViewportSize({ width: 760, height: 640 });
  await saddle.open({ problem: "transport", input: PROBLEMS[1].link.input.replaceAll(",", "\t"), embed: 1 });
  await expect(page.locator("#value")).toBeInViewport();
  await expectAccessible(page);
});
