/** The npm package in a project of its own, through each bundler as docs/api.md sets it up. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "./fixtures.mjs";
import { host, ROOT } from "./support.mjs";

const SHOW = `const { value } = await saddle.solve({ problem: "game", input: [[7, -2], [-1, 3]] });
document.body.textContent = value;`;
const PAGE = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>';
const SOURCES = {
  "package.json": '{"type": "module"}',
  "index.html": PAGE,
  "main.js": `import { load } from "saddle";
const saddle = await load();
${SHOW}`,
  "copying.js": `import { load } from "saddle";
import wasm from "saddle/saddle.wasm";
const saddle = await load({ wasm: new URL(wasm, import.meta.url) });
${SHOW}`,
};

let project;

test.describe.configure({ mode: "default" }); // one worker, so that the package is built once

test.beforeAll(() => {
  test.setTimeout(900_000);
  project = realpathSync(mkdtempSync(join(tmpdir(), "saddle-")));
  const installed = join(project, "node_modules/saddle");
  execFileSync("go", ["run", "./devserver", "library", join(installed, "lib")], { cwd: ROOT });
  cpSync(join(ROOT, "package.json"), join(installed, "package.json"));
  for (const [name, source] of Object.entries(SOURCES)) writeFileSync(join(project, name), source);
});

test.afterAll(() => rmSync(project, { recursive: true }));

/** Expects the page at an address to show the game's value, with no complaint in its console. */
async function expectAnswer(page, url) {
  const complaints = [];
  page.on("console", (message) => ["warning", "error"].includes(message.type()) && complaints.push(message.text()));
  await page.goto(url);
  await expect(page.locator("body")).toHaveText("19/13");
  expect(complaints).toEqual([]);
}

async function expectBuiltAnswer(page, folder) {
  const server = await host(join(project, folder));
  await expectAnswer(page, server.url).finally(server.close);
}

/** Returns Vite's settings, with a logger that keeps its warnings and errors. */
async function viteSettings(warnings) {
  const { createLogger } = await import("vite");
  const keep = (text) => warnings.push(text);
  return {
    root: project,
    logLevel: "warn",
    customLogger: { ...createLogger("silent"), warn: keep, warnOnce: keep, error: keep },
  };
}

test("Vite's dev server", async ({ page }) => {
  const { createServer } = await import("vite");
  const warnings = [];
  const server = await createServer({ ...(await viteSettings(warnings)), server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  await expectAnswer(page, server.resolvedUrls.local[0]).finally(server.close);
  expect(warnings).toEqual([]);
});

test("Vite's build", async ({ page }) => {
  const { build } = await import("vite");
  const warnings = [];
  await build({ ...(await viteSettings(warnings)), base: "./", build: { outDir: "vite" } });
  expect(warnings).toEqual([]);
  await expectBuiltAnswer(page, "vite");
});

test("webpack", async ({ page }) => {
  const { default: webpack } = await import("webpack");
  const stats = await promisify(webpack)({
    mode: "production",
    context: project,
    entry: "./main.js",
    output: { path: join(project, "webpack") },
    performance: { assetFilter: (name) => !name.endsWith(".wasm") },
  });
  expect(stats.toJson({ all: false, errors: true, warnings: true })).toEqual({ errors: [], warnings: [] });
  writeFileSync(join(project, "webpack/index.html"), PAGE);
  await expectBuiltAnswer(page, "webpack");
});

test("esbuild", async ({ page }) => {
  const { build } = await import("esbuild");
  const { warnings } = await build({
    absWorkingDir: project,
    entryPoints: ["copying.js"],
    outfile: "esbuild/main.js",
    bundle: true,
    format: "esm",
    loader: { ".wasm": "file" },
  });
  expect(warnings).toEqual([]);
  writeFileSync(join(project, "esbuild/index.html"), PAGE);
  await expectBuiltAnswer(page, "esbuild");
});
