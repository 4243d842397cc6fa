/** The dev server and the release, each on a copy of the source that starts without git. */
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, Saddle, test } from "./fixtures.mjs";
import { host, ROOT } from "./support.mjs";

const SOURCE = [
  ...["cmd", "devserver", "internal", "solvers", "wasm", "web"],
  ...[".gitignore", "README.md", "go.mod", "go.sum", "package.json", "package-lock.json", "tsconfig.json"],
];

let folder;
let devserver;
const run = (program, args, options) => execFileSync(program, args, { cwd: folder, encoding: "utf8", ...options });

test.describe.configure({ timeout: 900_000 });

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "saddle-"));
  for (const name of SOURCE) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  devserver = join(folder, "devserver.exe");
  run("go", ["build", "-o", devserver, "./devserver"], { cwd: ROOT });
});

test.afterEach(() => rmSync(folder, { recursive: true }));

test("the page reloads on a change, shows a compile error until it is mended, and reconnects, keeping the input", async ({
  page,
}) => {
  let server;
  const serve = async (address) => {
    server = spawn(devserver, ["serve", address], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
    return String(await once(server.stdout, "data")).match(/http\S+/)[0];
  };
  const change = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  const patiently = expect.configure({ timeout: 200_000 });
  try {
    const saddle = new Saddle(page, await serve("127.0.0.1:0"));
    await saddle.open({ problem: "center" });
    await saddle.paste("0 0\n4 2");
    change("internal/catalogue/page.json", "Check my answer", "Mark my work");
    await patiently(page.locator("#open-check")).toHaveText("Mark my work");

    change("solvers/center/internal/explain/contest.go", '+ " " +', "+ oops +");
    await patiently(page.locator("#build-error")).toContainText("undefined: oops");
    change("solvers/center/internal/explain/contest.go", "+ oops +", '+ " and " +');
    await patiently(page.locator("#output")).toHaveText("2 and 1");
    await expect(page.locator("#build-error")).toHaveCount(0);

    server.kill();
    await once(server, "exit");
    change("web/page/AnswerField.tsx", "rows={3}", "rows={7}");
    await serve(new URL(saddle.url).host);
    await patiently(page.locator("#answer")).toHaveAttribute("rows", "7");
    await saddle.holds("0 0\n4 2");
  } finally {
    server.kill();
  }
});

const PROGRAM = `import { load } from "saddle";
for (const wasm of [undefined, import.meta.resolve("saddle/saddle.wasm")]) {
  const saddle = await load({ wasm });
  const response = await saddle.solve({ problem: "game", input: [Float64Array.of(7, -2), [-1n, "3"]] });
  console.log(response.error ? response.error.message : response.value);
}`;

/** Installs the package in a new project, runs and type-checks a program there, and returns the hash of each file in its `lib`. */
function install(name, ...args) {
  const cwd = join(folder, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  run("npm", ["install", "--no-audit", ...args], { cwd, env: { ...process.env, npm_config_allow_git: "all" } });
  expect(run(process.execPath, ["--input-type=module", "-e", PROGRAM], { cwd })).toBe("19/13\n19/13\n");
  writeFileSync(join(cwd, "use.ts"), PROGRAM);
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  run(tsc, ["--ignoreConfig", "--strict", "--noEmit", "--module", "nodenext", "use.ts"], { cwd });
  expect(readdirSync(join(cwd, "node_modules"))).toEqual([".package-lock.json", "saddle"]);
  const lib = join(cwd, "node_modules/saddle/lib");
  const hashOf = (content) => createHash("sha256").update(content).digest("hex");
  return Object.fromEntries(readdirSync(lib).map((file) => [file, hashOf(readFileSync(join(lib, file)))]));
}

test("the release is reproducible, each part does its job when installed, and git gives the same npm package", async ({
  page,
}) => {
  const [release, again] = [join(folder, "release"), join(folder, "again")];
  run(devserver, ["package", release]);
  run(devserver, ["package", again], { cwd: ROOT });
  const sums = readFileSync(join(release, "SHA256SUMS"), "utf8");
  expect(readFileSync(join(again, "SHA256SUMS"), "utf8")).toBe(sums);
  const part = (pattern) => join(release, sums.match(new RegExp(`saddle\\S*${pattern}$`, "m"))[0]);
  const cwd = join(folder, "installed");
  mkdirSync(join(cwd, "assets"), { recursive: true });

  run("tar", ["xzf", part(`${process.platform}-${process.arch.replace("x64", "amd64")}.tar.gz`)], { cwd });
  expect(run("./saddle", ["solve", "center"], { cwd, input: "0 0\n4 2", stdio: "pipe" })).toBe("2 1\n");
  expect(readFileSync(join(cwd, "NOTICES.txt"), "utf8")).toMatch(/== Go ==[\s\S]*spf13\/cobra/);
  expect(Object.keys(unzipSync(readFileSync(part("windows-amd64.zip"))))).toEqual(["NOTICES.txt", "saddle.exe"]);

  const fromTarball = install("from-tarball", "--offline", part("\\.tgz"));
  run("git", ["init", "--quiet"]);
  run("git", ["add", ...SOURCE]);
  run("git", ["-c", "user.name=test", "-c", "user.email=", "commit", "--quiet", "--no-gpg-sign", "--message=source"]);
  expect(install("from-git", `git+${pathToFileURL(folder)}`)).toEqual(fromTarball);

  for (const [name, content] of Object.entries(unzipSync(readFileSync(part("site.zip")))))
    writeFileSync(join(cwd, name), content);
  expect(readFileSync(join(cwd, "NOTICES.txt"), "utf8")).toMatch(/== Go ==[\s\S]*@codemirror\/view[\s\S]*preact/);
  const server = await host(cwd);
  await new Saddle(page, server.url).open({ problem: "game" });
  server.close();
});
