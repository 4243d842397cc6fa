/** Paper, exports and a phone hold everything that a wide screen does. */
import { execFileSync } from "node:child_process";
import { CONTEST, expect, table, test } from "./fixtures.mjs";
import { findProgram } from "./support.mjs";

const GRAPH = { problem: "game", input: ",Left,Mid,Right\nUp,5,-1,2\nDown,-2,6,0\n" };
const named = (n) =>
  table(n, n)
    .trim()
    .split("\n")
    .map((row, i) => `Who${i + 1}x ${row}`)
    .join("\n");

/** Returns the text of a PDF, or skips the rest of the test where nothing can read it. */
function textOf(pdf) {
  test.skip(!findProgram("pdftotext"), "pdftotext is not installed");
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" });
}

/** Lays the page out as on A4, and returns the drawings and tables that stick out of it. */
async function onPaper(page) {
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#why")).toBeAttached();
  // As in printing, the page gets no time to see that its width has changed.
  return page.$$eval(".answer :is(svg, table)", (all) => {
    document.body.style.width = "688px";
    // A drawing that is not scaled is clipped to its box, so its own width counts.
    const right = (each) =>
      each.getBoundingClientRect().left + (each.getScreenCTM?.().a * each.getAttribute("width") || each.offsetWidth);
    return all.filter((each) => each.checkVisibility() && right(each) > 689).map((each) => each.outerHTML.slice(0, 80));
  });
}

test("paper has every pair, and the numbers that the picture has no room for", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment", input: `30\n${table(30, 30)}` });
  expect(await onPaper(page)).toEqual([]);
  await expect(page.locator(".answer tbody:not(.board *) tr:visible")).toHaveCount(30);
  await expect(page.locator("#proof .marked:is(td):visible")).toHaveCount(30);
  for (const id of ["#input", "#share", "#tab-game", "#copy"]) await expect(page.locator(id)).toBeHidden();

  await page.emulateMedia({ media: null });
  await saddle.open({ problem: "assignment", input: named(20) });
  const text = textOf(await page.pdf());
  expect(text.match(/^ *Who\d+x +\d+ +\d+$/gm)).toHaveLength(20);
  await expect(page.locator("#pairs tbody tr")).toHaveCount(12);
});

test("paper says that a huge table is left out, and lists its potentials", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment", input: table(60, 70) });
  expect(await onPaper(page)).toEqual([]);
  await saddle.says("#proof", "The table, 60 × 70, is too large to write out here.");
  await expect(page.locator("#proof tbody tr:visible")).toHaveCount(130);
});

test("every picture and board fits the page", async ({ saddle, page }) => {
  for (const fields of [CONTEST.game, { problem: "game", input: table(8, 8) }, GRAPH, { problem: "center" }]) {
    await page.emulateMedia({ media: null });
    await saddle.open(fields);
    await saddle.unfold("steps");
    await saddle.says(".step", "Step 1 of");
    expect(await onPaper(page)).toEqual([]);
    const wrapped = await page.$$eval(
      ".board td",
      (cells) =>
        cells.filter((cell) => {
          const range = new Range();
          range.selectNodeContents(cell);
          return range.getClientRects().length > 1;
        }).length,
    );
    expect(wrapped).toBe(0);
  }
});

test("the button and the browser's own Print both give every step", async ({ saddle, page }) => {
  await saddle.open(CONTEST.game);
  await saddle.unfold("steps");
  await page.evaluate(() => {
    globalThis.print = () => {
      dispatchEvent(new Event("beforeprint"));
      document.body.dataset.printed = document.querySelectorAll(".flowing p > strong").length;
      dispatchEvent(new Event("afterprint"));
    };
  });
  await page.click("#step-print");
  await expect(page.locator("body")).toHaveAttribute("data-printed", "17");
  await saddle.says(".step", "Step 1 of 17");

  const text = textOf(await page.pdf({ format: "A4" }));
  expect(text.match(/^\s*\d+\. \S/gm)).toHaveLength(17);
  expect(text).toContain("496032535/501474416"); // from a wide tableau's last column
  expect(text).toMatch(/z\s+≈\s+0\.0039/);
});

test("Markdown and LaTeX hold the notes, the table with its potentials, and the marks with their key", async ({
  saddle,
}) => {
  await saddle.open({ problem: "assignment", sense: "min", input: ",Till,Van,Oven\nAda,4,6,x\nBo,5,3,8\nCy,2,7,9\n" });
  await saddle.unfold("exports");
  const [markdown, latex] = [String(await saddle.downloaded("md")), String(await saddle.downloaded("tex"))];
  expect(markdown).toMatch(/\| Cy \| .* \| \[9\] \| -?\d+ \|\n\| potential( \| -?\d+){3} \|/);
  expect(markdown).toContain("| Ada | **0** | **2** | × |");
  expect(latex).toMatch(/Cy & .* & \\marked\{9\} &.*\n\\hline potential &/);
  expect(latex).toContain("Ada & \\changed{0} & \\changed{2}");
  for (const text of [markdown, latex]) expect(text).toMatch(/names in the first row[\s\S]*changed in this step/);
});

test("every export of a picture has its graph and its legend", async ({ saddle, page }) => {
  for (const [fields, drawn, legend] of [
    [GRAPH, "p, the probability of row Up", "against the other"],
    [{ problem: "center", input: "Depot 0 0\nMill 8 2\n" }, "Mill", "a point that fixes the radius"],
  ]) {
    await saddle.open(fields);
    await saddle.unfold("exports");
    const files = {};
    for (const extension of ["svg", "md", "tex"]) files[extension] = String(await saddle.downloaded(extension));
    for (const text of Object.values(files)) expect(text).toContain(legend);
    expect(files.svg).toContain(`>${drawn}<`);
    expect(atob(files.md.match(/base64,(.*)/)[1])).toContain(`>${drawn}<`);
    expect(files.tex).toMatch(new RegExp(`tikzpicture[^]*\\{${drawn}\\};`));
    const png = await saddle.downloaded("png");
    expect(png.readUInt32BE(20)).toBe(2 * files.svg.match(/height="(\d+)"/)[1]);
  }
  await expect(page.locator("#notice")).toBeEmpty();
});

test("the writers are fetched when first used, and the clipboard is claimed within the click", async ({
  saddle,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await saddle.open(GRAPH);
  await saddle.unfold("exports");
  await expect(page.locator("#copy-md")).toBeEnabled();
  expect(fetched.join()).not.toContain("writers");
  await page.evaluate(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    navigator.clipboard.write = (items) => {
      document.body.dataset.during = globalThis.event?.type;
      return write(items);
    };
  });
  expect(await saddle.copied("#copy-md")).toContain("## Worked steps");
  await expect(page.locator("body")).toHaveAttribute("data-during", "click");
  expect(fetched.join()).toContain("writers");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("a tableau keeps its names and its last column in view, and the picture its names", async ({ saddle, page }) => {
    await saddle.open(CONTEST.game);
    await saddle.unfold("steps");
    await page.fill("#steps input[type=range]", "9");
    for (const [scroller, ends] of [
      [".step .scroller", ["tbody th >> nth=0", "tbody td >> nth=-1"]],
      ["#picture .scroller", [".pinned text >> nth=0"]],
    ])
      for (const left of [0, 60, 9999]) {
        const box = page.locator(scroller);
        await box.evaluate((element, left) => element.scrollTo({ left }), left);
        expect(await box.evaluate((element) => element.scrollWidth)).toBeGreaterThan(360);
        await box.scrollIntoViewIfNeeded();
        for (const end of ends) await expect(box.locator(end)).toBeInViewport({ ratio: 0.95 });
      }
  });
});
