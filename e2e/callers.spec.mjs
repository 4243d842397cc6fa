/** What saddle.js takes from other programs, and what the page hands to them. */
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { OPTIONS } from "../web/engine/options.ts";
import { DIST, expect, test } from "./fixtures.mjs";

const load = async () => (await import(pathToFileURL(join(DIST, "saddle.js")))).load();

test("an odd value in any field is refused, and never stops the solver", async () => {
  const saddle = await load();
  const loop = {};
  loop.loop = loop;
  const uncopyable = [Symbol("odd"), () => {}];
  const odd = [4n, [4n, 4n], [0n, 0n, 1n, 1n], Number.NaN, true, loop, new Map(), Array(2 ** 31), ...uncopyable];
  const fields = {
    solve: ["problem", "input", "answer", "want", "cell", "view", "locale", ...OPTIONS],
    generate: ["problem", "family", "size", "seed"],
  };
  const outcome = (call) =>
    call.then(
      ({ error }) => error?.code ?? "answered",
      (error) => error.name,
    );
  for (const [method, names] of Object.entries(fields)) {
    for (const name of names) {
      for (const [k, value] of odd.entries()) {
        let want = uncopyable.includes(value) ? "DataCloneError" : "option.request";
        const isShort = Array.isArray(value) && value.length < 5;
        if (name === "input") want = Array.isArray(value) ? "array.row" : "TypeError";
        if (name.startsWith("per") && (isShort || ["number", "bigint"].includes(typeof value))) want = "answered";
        if (method === "generate" && (name === "size" || name === "seed"))
          want = { bigint: "answered", number: `option.${name}` }[typeof value] ?? want;
        const got = await outcome(
          saddle[method]({ problem: "center", ...(method === "solve" && { input: "0 0" }), [name]: value }),
        );
        expect(got, `odd value ${k} as the ${name} of ${method}`).toBe(want);
      }
    }
    expect(await outcome(saddle[method](null))).toBe("TypeError");
    expect(await outcome(saddle[method]({ problem: "center" }, { onProgress: 5 }))).toBe("TypeError");
  }
  saddle.close();
});

test("a panic in Go is reported as a fault of Saddle's, not as a lack of memory", async () => {
  const assets = join(DIST, "assets");
  const asset = (stem) =>
    readFileSync(
      join(
        assets,
        readdirSync(assets).find((name) => name.startsWith(stem)),
      ),
    );
  const worker = new Worker(String(asset("worker-")), { eval: true, execArgv: [] });
  const reply = async (message) => {
    worker.postMessage(message);
    return (await once(worker, "message"))[0];
  };
  await reply({ module: await WebAssembly.compile(asset("saddle-")), warm: "nothing" });
  // The engine never asks this: there is no kept table yet.
  const { result } = await reply({ method: "inspect", request: { kept: true }, buffer: new ArrayBuffer(0), length: 0 });
  await worker.terminate();
  expect(result.error).toMatchObject({ code: "internal", args: { reason: expect.stringContaining("nil pointer") } });
});

test("a size or a seed is a whole number within its range", async () => {
  const saddle = await load();
  const generate = (fields) => saddle.generate({ problem: "game", ...fields });
  expect(await generate({ size: 4n, seed: 7n })).toEqual(await generate({ size: 4, seed: "7" }));
  for (const size of [2.5, -5, 1001, 1e21, 2n ** 64n, "1e3", ""])
    expect((await generate({ size })).error.message).toBe("The size must be a whole number from 2 to 1000.");
  for (const seed of [2.5, -5, 2n ** 64n, "1e3", ""])
    expect((await generate({ seed })).error.message).toBe(
      `The seed must be a whole number from 0 to ${2n ** 64n - 1n}.`,
    );
  saddle.close();
});

test("cells for a spreadsheet follow the page's language, which is no option of the input", async ({
  saddle,
  page,
}) => {
  await saddle.open({ problem: "assignment", format: "csv", lang: "ru", input: "1/2 0\n0 1" });
  const russian = "строка;столбец;значение\n1;1;0,5\n2;2;1\n";
  await saddle.says("#output", russian);
  await saddle.unfold("exports");
  expect(String(await saddle.downloaded("csv"))).toBe(`\uFEFF${russian}`);
  expect(await saddle.copied("#copy-csv")).toBe(russian.replaceAll(";", "\t"));
  await page.click("#language");
  await saddle.says("#output", "row,column,value\n1,1,0.5\n");
  expect(page.url()).not.toContain("locale");
});
