/** Nothing typed is lost, and what users have stored opens in every later release. */
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { CONTEST, expect, Saddle, test } from "./fixtures.mjs";

/** Made by released versions. Add to it, and never change it. */
const STORED = JSON.parse(readFileSync(new URL("testdata/stored.json", import.meta.url), "utf8"));
const MINE = "7 -2\n-1 3";

async function openDraft(saddle, preview) {
  await saddle.unfold("drafts");
  await saddle.page.locator(".draft", { hasText: preview }).first().click();
}

test("text survives a change of tab, a reload at once, an example, Clear and someone's link", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "game" });
  await saddle.paste(MINE);
  await page.getByRole("tab", { name: "Location" }).click();
  await page.reload();
  await page.getByRole("tab", { name: "Game" }).click();
  await saddle.holds(MINE);
  for (const replace of [
    () => page.selectOption("#examples", { index: 3 }),
    () => page.click("#clear"),
    () => page.goto(`${saddle.url}#problem=game&input=5`),
    () => saddle.open({ problem: "game", input: "6" }),
  ]) {
    await replace();
    await expect(saddle.editor).not.toContainText("7 -2");
    await openDraft(saddle, "7 -2");
    await saddle.holds(MINE);
  }
  await page.selectOption("#examples", { index: 3 });
  await saddle.editor.press("ControlOrMeta+z");
  await saddle.shows("19/13");
});

test("two browser tabs keep their own text, also when one is a duplicate", async ({ saddle, page, context }) => {
  await saddle.open({ problem: "game" });
  await saddle.paste(MINE);
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem("saddle:1"))).toContain("7 -2");
  await saddle.unfold("drafts");
  await saddle.says("#drafts", "7 -2");
  const [popup] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void open(location.pathname))]);
  const twin = new Saddle(popup, saddle.url);
  await twin.holds(MINE);
  await twin.editor.press("ControlOrMeta+End");
  await popup.keyboard.type("0");
  // The first tab is reloaded last, which must not make its draft the newer one.
  for (const [tab, text] of [
    [twin, `${MINE}0`],
    [saddle, MINE],
  ]) {
    await tab.page.reload();
    await tab.holds(text);
    await tab.unfold("drafts");
    await expect(tab.page.locator(".draft code")).toHaveText(["7 -2 ⏎ -1 30", "7 -2 ⏎ -1 3"]);
  }
});

test("stored links open whole", async ({ saddle, page }) => {
  for (const { fragment, input, value, answer = "" } of STORED.links) {
    await saddle.open(fragment);
    await Promise.all([saddle.holds(input), saddle.shows(value), expect(page.locator("#answer")).toHaveValue(answer)]);
  }
});

test("stored drafts and sessions open whole", async ({ saddle, page }) => {
  await saddle.open({ problem: "game" });
  await page.evaluate(async (records) => {
    const request = indexedDB.open("saddle");
    request.onupgradeneeded = () => request.result.createObjectStore("drafts");
    await new Promise((opened) => request.addEventListener("success", opened));
    const transaction = request.result.transaction("drafts", "readwrite");
    for (const [key, value] of Object.entries(records)) transaction.objectStore("drafts").put(value, key);
    await new Promise((done) => transaction.addEventListener("complete", done));
  }, STORED.drafts);
  await page.reload();
  await openDraft(saddle, "Zoë");
  await Promise.all([
    saddle.holds(STORED.drafts["input:1-2-3"]),
    saddle.shows("9/2"),
    saddle.says("#verdict", "Accepted"),
  ]);

  await page.addInitScript((items) => Object.assign(sessionStorage, items), STORED.session);
  await page.goto(saddle.url);
  await saddle.shows("1/2");
  await page.getByRole("tab", { name: "Assignment" }).click();
  await saddle.shows("9/2");
});

test("a link that cannot be opened is explained, and the user's text stays", async ({ saddle, page }) => {
  const [{ fragment }] = STORED.links;
  const bomb = deflateSync(Buffer.alloc(129 << 20, "1")).toString("base64url");
  await saddle.open({ problem: "assignment" });
  await saddle.paste(MINE);
  await saddle.directs("max");
  for (const [link, message] of [
    [fragment.slice(0, -3), "damaged"],
    [fragment.replace("v=1", "v=2"), "newer version"],
    [fragment.slice(0, 26), "damaged"],
    [`v=1&problem=game&z=${bomb}`, "limit of 128 MiB"],
    ["problem=game&input=1%2", "damaged"],
    ["problem=tsp", "assignment, transport, game, center"],
    ["v=1&problem=assignment&omitted=1", "does not hold its input"],
  ]) {
    await page.goto(`${saddle.url}#${link}`);
    await Promise.all([saddle.reaches("error"), saddle.says("#error", message), saddle.holds(MINE)]);
    await page.getByRole("button", { name: "Go on with the text here" }).click();
    await saddle.shows("10");
  }
});

for (const [message, sabotage] of Object.entries({
  "storage is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  "does not allow storage": () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
})) {
  test(`when the browser ${message}, the page says so, and the address still keeps the text`, async ({
    saddle,
    page,
  }) => {
    await page.addInitScript(sabotage);
    page.on("dialog", (dialog) => dialog.accept());
    await saddle.open({ problem: "game", input: "" }, "empty");
    await saddle.paste(MINE);
    await Promise.all([saddle.says("#notice", message), saddle.shows("19/13"), expect(page).toHaveURL(/z=[\w-]{16}/)]);
    // What could not be stored is still offered while the page is open.
    await page.selectOption("#examples", { index: 3 });
    await openDraft(saddle, "7 -2");
    await saddle.holds(MINE);
    await expect(page).toHaveURL(await saddle.copied("#share"));
    await page.reload();
    await saddle.holds(MINE);
  });
}

test("undoing past an opened file, and deleting the open text's draft, lose nothing", async ({ saddle, page }) => {
  await saddle.open({ problem: "game" });
  await saddle.paste("1 2\n3 4");
  await saddle.upload("1 77\n88 4");
  await saddle.holds("1 77\n88 4");
  await saddle.editor.press("ControlOrMeta+z");
  await saddle.holds("1 2\n3 4");
  await saddle.unfold("drafts");
  await saddle.says("#drafts", "1 77");
  const bin = page.getByRole("button", { name: "Delete this draft" });
  while (await bin.count()) await bin.first().click();
  await saddle.unfold("drafts");
  await saddle.unfold("drafts");
  await expect(page.locator(".draft")).toHaveCount(0);
  await saddle.unfold("drafts");
  await page.selectOption("#examples", { index: 3 });
  await openDraft(saddle, "3 4");
  await saddle.holds("1 2\n3 4");
});

test("a link too long for the tab's own storage survives a reload", async ({ saddle, page }) => {
  await saddle.open(`v=1&problem=center&z=${deflateSync("0 0\n".repeat(110_000)).toString("base64url")}`);
  await saddle.unfold("drafts");
  await saddle.says("#drafts", "440000 characters");
  await page.reload();
  await saddle.says("#read-as", "110000 points");
});

test("a contest input after an example of the smallest total is solved for the largest", async ({ saddle, page }) => {
  await saddle.open({ problem: "assignment" });
  await page.selectOption("#examples", { label: "Staff rota" });
  await saddle.paste("2\n1 5\n4 2\n");
  await saddle.shows("9");
  await page.selectOption("#sense", "min");
  await saddle.shows("3");
  await saddle.answers("5 4\n0 0");
  await saddle.says("#verdict", "smallest");
  await page.click("#notes [data-other]");
  await saddle.shows("9");
});

test("a long generated test survives a reload, a link and Back, and another site and Back", async ({
  saddle,
  page,
}) => {
  await saddle.open(CONTEST.center);
  await saddle.unfold("tests");
  await page.fill("#size", "50000");
  await page.click("#generate");
  await expect(page).toHaveURL(/omitted=1/);
  for (const address of [undefined, `${saddle.url}#problem=game&input=5`, "about:blank"]) {
    if (address) await page.goto(address);
    if (address?.includes("game")) await saddle.shows("5");
    await (address ? page.goBack() : page.reload());
    await Promise.all([saddle.says("#read-as", "50000 points"), saddle.reaches("solved")]);
  }
});

test("a reload keeps the last change, whenever the address catches up with it", async ({ saddle, page }) => {
  await saddle.open({ problem: "game", input: "1" });
  // The page is slow to come, so that the address changes after the reload has begun.
  await page.route(saddle.url, (route) => setTimeout(() => route.continue(), 600));
  await saddle.paste("23");
  await page.reload();
  await saddle.holds("23");
});

test("a link opens as it is written, though the tab left it for other text a moment ago", async ({ saddle, page }) => {
  await saddle.open({ problem: "game", input: "1" });
  await expect(page).toHaveURL(/v=1/);
  const link = page.url();
  // With the timers stopped, the address cannot catch up.
  await page.evaluate(() => {
    window.setTimeout = () => 0;
  });
  await saddle.paste("23");
  await page.goto("about:blank");
  await page.goto(link);
  await saddle.holds("1");
  await openDraft(saddle, "23");
  await saddle.holds("23");
});

test("a return visit points to the drafts, which carry their file's name, and a deletion outlasts a reload", async ({
  saddle,
  page,
  context,
}) => {
  await saddle.open({ problem: "game" });
  await saddle.upload(MINE, "duel.txt");
  await saddle.shows("19/13");
  await saddle.unfold("drafts");
  await Promise.all([saddle.says(".draft", "duel.txt"), saddle.says("#drafts", "may clear them")]);
  const later = new Saddle(await context.newPage(), saddle.url);
  await later.page.goto(saddle.url);
  await later.page.getByRole("button", { name: "Open the latest" }).click();
  await Promise.all([later.shows("19/13"), expect(later.page.locator("#notice")).toBeEmpty()]);
  await page.getByRole("button", { name: "Delete this draft" }).click();
  await page.reload();
  await saddle.unfold("drafts");
  await Promise.all([saddle.says("#drafts", "is kept here"), saddle.holds(MINE)]);
});

test("Back and Forward return to a document as it was left: an example, a long test, and text just typed", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "assignment" });
  await page.selectOption("#examples", { label: "No full assignment" });
  await expect(page).toHaveURL(/sense=min/);
  await page.goto(`${saddle.url}#problem=assignment&input=1`);
  await saddle.holds("1");
  await saddle.editor.press("End");
  await page.keyboard.type("23");
  await page.goBack();
  await saddle.says("#input", "Boris");
  await saddle.paste("2\n1 5\n4 2\n");
  await saddle.shows("9");
  await page.goForward();
  await saddle.holds("123");

  await page.click("#contest-assignment");
  await saddle.unfold("tests");
  await page.fill("#size", "400");
  await page.click("#generate");
  await expect(page).toHaveURL(/omitted=1/);
  await page.goto(`${saddle.url}#problem=assignment`);
  await saddle.says("#status", "4 × 4");
  await page.goBack();
  await saddle.says("#read-as", "400 × 400");
  await expect(page).toHaveURL(/omitted=1/);
  await saddle.answers("1");
  await saddle.unfold("drafts");
  await saddle.says("#drafts", "random-400");
  await saddle.answers("12");
  await page.reload();
  await expect(page.locator("#answer")).toHaveValue("12");
});

test("a paste that leaves only white space of the old text is a new text", async ({ saddle, page }) => {
  const pasteOverAllButTheEnd = async (text) => {
    await saddle.editor.click();
    for (const key of ["ControlOrMeta+a", "Shift+ArrowLeft"]) await page.keyboard.press(key);
    await page.keyboard.insertText(text);
  };
  await saddle.open({ problem: "center" });
  await page.selectOption("#examples", "example.shops");
  await saddle.reaches("solved");
  await pasteOverAllButTheEnd("3\n0 0\n0 1\n0 9");
  await saddle.shows("5");
  await pasteOverAllButTheEnd("2\n0 0\n4 0");
  await saddle.shows("2");
  await openDraft(saddle, "0 9");
  await saddle.shows("5");
});
