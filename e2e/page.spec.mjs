import { DIST, expect, Saddle, table, test } from "./fixtures.mjs";
import { host } from "./support.mjs";

test("opens on a solved example, and every example of every tab is solved in both languages", async ({
  saddle,
  page,
}) => {
  for (const lang of ["en", "ru"]) {
    await saddle.open({ lang });
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      const count = await page.locator("#examples option").count();
      expect(count).toBeGreaterThan(3);
      for (let index = 1; index < count; index++) {
        await page.selectOption("#examples", { index });
        await saddle.reaches("solved");
        await expect(page.locator("#picture svg").first()).toBeVisible();
        await expect(page.locator("#story")).not.toBeEmpty();
        expect(await page.locator("main").innerText()).not.toMatch(/\b[a-z]+\.[a-z]+\.[a-z]+\b|undefined|NaN|[{}]/);
      }
    }
  }
});

test("the classroom games have their known values", async ({ saddle, page }) => {
  await saddle.open({ problem: "game" });
  for (const [label, value] of [
    ["Colonel Blotto", "14/9"],
    ["Morra", "0"],
    ["Trap: 102 fingers", "10"],
    ["Rock, paper, scissors", "0"],
  ]) {
    await page.selectOption("#examples", { label });
    await saddle.shows(value);
  }
});

test("the answer follows the typing, and Copy gives the output", async ({ saddle, page }) => {
  await saddle.open({ problem: "center", input: "" }, "empty");
  await saddle.editor.click();
  await page.keyboard.type("2\n0 0\n4 2");
  await saddle.shows("3");
  expect(await saddle.copied("#copy")).toBe("2 1\n");
  await saddle.editor.press("0");
  await saddle.shows("12");
});

test("bad input is underlined, with its place and a remedy, and no answer stays", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment" });
  await saddle.paste(",a,b\n😀,1,2\n😀😀,5o,4");
  await saddle.reaches("error");
  await expect(page.locator("#error")).toHaveText('Line 3, column 2: "5o" is not a number. Did you mean 50?');
  await expect(page.locator("#error")).toHaveAttribute("data-line", "3");
  await expect(page.locator(".cm-error")).toHaveText("5o");
  await expect(page.locator("#output")).toHaveText("");
  await expect(page.locator("#value")).not.toHaveAttribute("data-exact");
  await page.click("#language");
  await saddle.says("#error", "Может быть, 50?");
});

test("points in a table's tab get an offer to switch", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment", input: "3\n0 0\n4 2\n1 1\n" }, "error");
  await page.getByRole("button", { name: "Find their centre" }).click();
  await saddle.shows("3");
  await expect(page.getByRole("tab", { name: "Location" })).toHaveAttribute("aria-selected", "true");
});

test("a spreadsheet leads with names, and a decision is changed in one click that travels in the link", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "assignment", input: "\tTill\t<b>Van</b>\tOven\nAda\t4\t\t1\nBo\t5\t3\t9\n" });
  await saddle.shows("13");
  await saddle.says("#shortage", "Nothing goes to <b>Van</b>.");
  await saddle.says("#read-as", "2 × 3, names in the first row and column, 1 forbidden cell");
  await saddle.unfold("exports");
  expect(await saddle.copied("#copy-csv")).toContain("Ada\tTill\t4\n");
  await page.selectOption("#sense", "min");
  await saddle.shows("4");
  await page.getByRole("button", { name: "Read blanks as 0" }).click();
  await saddle.says("#read-as", "roles shown in the table are fixed");
  const link = await saddle.copied("#share");
  expect(link).toContain("blank=zero");
  await saddle.open(link.split("#")[1]);
  await saddle.shows("4");
  await expect(page.locator("#read-as")).not.toContainText("forbidden");
});

test("an infeasible table names the crowded group and gives the best partial matching", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment", sense: "min", input: ",a,b,c\nAda,4,x,x\nBo,5,x,x\nCy,1,2,3\n" });
  await saddle.shows("infeasible");
  await saddle.says("#cause", "2 rows (Ada, Bo) have only 1 allowed column between them (a)");
  await saddle.says("#shortage", "No place for Bo.");
  await expect(page.locator("#picture .band").first()).toHaveAttribute("d", /^M[^M]+$/);
});

test("files open in any encoding, by the button or by dropping", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment", sense: "max", input: "" }, "empty");
  await saddle.upload([0xc8, 0xe2, 0xe0, 0xed, ...Buffer.from(";1,5;2\r\nZo;3;4")]);
  await saddle.holds("Иван;1,5;2\nZo;3;4");
  await saddle.upload(Buffer.from("\uFEFFZoë\t7\t2\r\n", "utf16le"));
  await saddle.directs("max");
  await saddle.shows("7");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["1 2\n30 4"], "dropped.txt"));
    return data;
  });
  await saddle.editor.dispatchEvent("drop", { dataTransfer });
  await saddle.directs("max");
  await saddle.shows("32");
  await saddle.upload([0, 0, 0, 1, 2, 0, 0, 3]);
  await saddle.says("#error", "This is not text");
  await saddle.unfold("drafts");
  await saddle.says("#drafts", "1 2 ⏎ 30 4");
});

test("the encoding is detected by a library that loads only then, is named, and can be corrected", async ({
  saddle,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const menu = page.locator("#encoding");
  await saddle.open({ problem: "assignment" });
  await saddle.upload("1 −2\n30 4");
  await saddle.directs("max");
  await saddle.shows("28");
  expect(fetched.join()).not.toContain("detect");
  await expect(menu).toHaveCount(0);

  await saddle.upload(Buffer.from("12,34,56\r\n78,90,12", "utf16le"));
  await saddle.says("#error", "UTF-16 without a byte order mark");
  await menu.selectOption("utf-16le");
  await saddle.holds("12,34,56\n78,90,12");

  await saddle.upload(Buffer.from("Produção;1;2\nVendas;3;\x805", "latin1"));
  await saddle.holds("Produção;1;2\nVendas;3;€5");
  expect(fetched.join()).toContain("detect");
  await expect(menu).toHaveValue("windows-1252");
  await menu.selectOption("utf-16le");
  await saddle.reaches("error");
  await menu.selectOption("windows-1250");
  await saddle.holds("Produçăo;1;2\nVendas;3;€5");
  await saddle.directs("max");
  await saddle.shows("6");
  await saddle.paste("7");
  await expect(menu).toHaveCount(0);
});

test("a huge file is solved whole, survives a reload, and stays out of the address", async ({ saddle, page }) => {
  await saddle.open({ problem: "center" });
  await saddle.upload(`${table(700_000, 2)}5000 5000\n`);
  await saddle.says("#read-as", "700001 points");
  await expect(page).toHaveURL(/omitted=1/);
  await page.click("#share");
  await saddle.says("#notice", "too long to send");
  await saddle.unfold("drafts");
  await saddle.says("#drafts", "Location");
  await page.reload();
  await saddle.says("#read-as", "700001 points");
});

test("long work shows progress with no old answer, can be cancelled, and the next input is solved", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "game" });
  await saddle.upload(table(1000, 1000));
  await expect(page.locator("#status progress[value]")).toBeVisible();
  await expect(page.locator("#output")).toHaveText("");
  await page.click("#cancel");
  await saddle.reaches("cancelled");
  await page.click("#clear");
  await saddle.paste("7 -2\n-1 3");
  await saddle.shows("19/13");
});

test("a dead worker is reported and replaced", async ({ saddle, page }) => {
  await saddle.open({ problem: "game" });
  await page.workers()[0].evaluate(() => {
    const { parse } = JSON;
    JSON.parse = (text) => {
      if (text.includes('"19/13"')) throw new Error("staged");
      return parse(text);
    };
  });
  await saddle.paste("7 -2\n-1 3");
  await saddle.says("#error", "The solver stopped (staged), and a new one has been started.");
  await page.click("#retry");
  await saddle.shows("19/13");
});

test("the page says why the WebAssembly cannot load, and keeps the text", async ({ saddle, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await saddle.open({ problem: "game", input: "1 2" }, "error");
  await saddle.says("#error", "HTTP 404");
  await saddle.holds("1 2");
});

test("a host that mislabels .wasm serves it all the same", async ({ page }) => {
  const server = await host(DIST, { ".wasm": "text/plain" });
  await new Saddle(page, server.url).open({ problem: "game", input: "7 -2\n-1 3" });
  await expect(page.locator("#output")).toHaveText("0.38462\n0.61538\n");
  server.close();
});

test("the user's own answer is judged, marked in the picture, and carried by the link", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment", input: "3\n5 1 2\n4 8 9\n3 7 6\n" });
  const verdict = page.locator("#verdict");
  for (const [answer, want] of [
    ["5 9 7\n0 0 0", "accepted"],
    ["5 9", "unreadable"],
    ["5 8 7\n0 0 0", "wrong"],
  ]) {
    await saddle.answers(answer);
    await expect(verdict).toHaveAttribute("data-verdict", want);
  }
  await expect(page.locator("#picture path.wrong")).toHaveAttribute("d", /^M/);
  await saddle.open((await saddle.copied("#share")).split("#")[1]);
  await saddle.says("#verdict", "A[2,3] = 9, but BR[2] + BC[3] = 8.");
  await saddle.answers("1-1, 2-3, 3-2");
  await verdict.getByRole("button", { name: "Judge it as: Pairs" }).click();
  await expect(verdict).toHaveAttribute("data-verdict", "accepted");
});
