import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, expect, Saddle, test } from "./fixtures.mjs";
import { ROOT } from "./support.mjs";

const HOSTILE = ',=1+1,</script><b>\n"a|b",1,5\n\\input_x%,4,2\n';
const command = (...args) => execFileSync("go", ["run", "./cmd/saddle", ...args], { cwd: ROOT, encoding: "utf8" });

test("exports keep the user's text as text, and the JSON passes saddle verify", async ({ saddle }, info) => {
  await saddle.open({ problem: "assignment", input: HOSTILE });
  await saddle.unfold("exports");
  const text = async (extension) => String(await saddle.downloaded(extension));
  expect(await text("csv")).toBe("\uFEFFrow,column,value\na|b,</script><b>,5\n\\input_x%,'=1+1,4\n");
  expect(await saddle.copied("#copy-csv")).toContain("\t'=1+1\t4\n");
  expect(await text("md")).toMatch(/\| a\\\|b \| \\<\/script\\>\\<b\\> \| 5 \|[\s\S]*Worked steps/);
  expect(await text("tex")).toMatch(
    /\\textbackslash\{\}input\\_x\\% & =1\+1 & 4[\s\S]*Worked steps[\s\S]*\\end\{document\}/,
  );
  expect(await text("svg")).toMatch(/^<svg xmlns=[\s\S]*&lt;\/script&gt;/);
  expect((await saddle.downloaded("png")).subarray(1, 4).toString()).toBe("PNG");
  const [input, proof] = [info.outputPath("input.csv"), info.outputPath("proof.json")];
  writeFileSync(input, HOSTILE);
  writeFileSync(proof, await text("json"));
  expect(command("verify", input, proof)).toMatch(/^The proof holds. Value: 9\n/);
});

test("the single file is saved with the input inside, works from disk with no network, and saves itself again", async ({
  saddle,
  context,
}, info) => {
  await saddle.open({ problem: "assignment", sense: "min", input: HOSTILE });
  let current = saddle;
  for (const [generation, text, value] of [
    [1, HOSTILE, "3"],
    [2, "1 2\n30 4", "5"],
  ]) {
    await current.unfold("exports");
    const file = info.outputPath(`saved-${generation}.html`);
    writeFileSync(file, await current.downloaded("html"));
    await context.setOffline(true);
    current = new Saddle(await context.newPage(), pathToFileURL(file).href);
    await current.page.goto(current.url);
    await Promise.all([current.holds(text), current.shows(value)]);
    await current.unfold("exports");
    expect(String(await current.downloaded("md"))).toContain("**1.** We want one cell");
    await current.upload(Buffer.from("Produção;8;9", "latin1"));
    await current.holds("Produção;8;9");
    await current.paste("1 2\n30 4");
    await current.directs("min");
    await current.shows("5");
  }
});

test("the site has hashed names, and none of the dev server", () => {
  for (const name of readdirSync(join(DIST, "assets"))) expect(name).toMatch(/-[A-Z0-9]{8}\.\w+$/);
  for (const name of ["index.html", "saddle.html"])
    expect(readFileSync(join(DIST, name), "utf8")).not.toMatch(/WebSocket|live\.js/);
});

/** Runs in Node and in the browser. */
async function useLibrary(address) {
  const saddle = await (await import(address)).load();
  const { input: test } = await saddle.generate({
    problem: "center",
    family: "parity",
    size: 6,
    seed: 18446744073709551615n,
  });
  const { input: long } = await saddle.generate({ problem: "assignment", size: 1000 });
  const stop = new AbortController();
  const onProgress = ({ phase }) => phase === "solve" && stop.abort();
  const aborted = await saddle
    .solve({ problem: "game", input: long }, { signal: stop.signal, onProgress })
    .catch((error) => error.name);
  const [game, bad, mistyped] = await Promise.all([
    saddle.solve({ problem: "game", input: "7 -2\n-1 3" }),
    saddle.solve({ problem: "game", input: `${"é😀".repeat(2000)},1,2\nè,3,4o` }),
    saddle.solve({ problem: "game", input: "1", sense: 5 }),
  ]);
  const other = await (await import(address)).load();
  other.close();
  const closed = await other.solve({ problem: "game", input: "1" }).catch((error) => error.message);
  return [test, aborted, game.value, game.verified, bad.error.column, mistyped.error.code, closed];
}

test("saddle.js works in a browser and in Node, which it does not keep alive, and generates what the command line does", async ({
  page,
  site,
}) => {
  const generated = command("gen", "center", "--family", "parity", "--size", "6", "--seed", "18446744073709551615");
  const want = [generated, "AbortError", "19/13", true, 5, "option.request", "The engine is closed."];
  await page.goto(`${site}NOTICES.txt`);
  expect(await page.evaluate(`(${useLibrary})("./saddle.js")`)).toEqual(want);
  const script = `console.log(JSON.stringify(await (${useLibrary})(${JSON.stringify(pathToFileURL(join(DIST, "saddle.js")))})))`;
  expect(
    JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script], { timeout: 100_000 })),
  ).toEqual(want);
});
