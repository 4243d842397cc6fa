/** The command line writes the same documents as the page. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, table, test } from "./fixtures.mjs";
import { ROOT } from "./support.mjs";

const AWKWARD = ",Ёж β₁,é½ 中😀,www.a.b\n<b>|*,1.5,-2,x\n\\end%,4,0.25,1/3\n₽ a--b,7,2,9\n";

const REQUESTS = [
  { problem: "assignment", sense: "min", input: AWKWARD },
  { problem: "assignment", objective: "worst", skipRows: "2", input: table(60, 70) },
  { problem: "transport", start: "vogel", input: ",A,B,C,supply\nX,4,6,8,20\nY,5,3,7,30\ndemand,15,25,5,\n" },
  { problem: "game", input: ",Left,Mid,Right\nUp,5,-1,2\nDown,-2,6,0\n" },
  { problem: "game", input: table(4, 4) },
  { problem: "bimatrix", input: "(3, 2) (0, 0)\n(0, 0) (2, 3)\n" },
  { problem: "center", input: "Депо 0 0\nMill 8 2\nFarm 3 -7\n" },
  { problem: "center", metric: "euclid", coordinates: "degrees", input: "2.35 48.86\n4.83 45.76\n-0.58 44.84\n" },
];

let folder;
test.beforeAll(() => {
  test.setTimeout(180_000);
  folder = mkdtempSync(join(tmpdir(), "saddle-"));
  execFileSync("go", ["build", "-o", folder, "./cmd/saddle"], { cwd: ROOT });
});
test.afterAll(() => rmSync(folder, { recursive: true }));

function solve({ problem, input, ...options }) {
  const flags = Object.entries(options).map(
    ([name, value]) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}=${value}`,
  );
  return execFileSync(join(folder, "saddle"), ["solve", problem, ...flags], { input, encoding: "utf8", stdio: "pipe" });
}

for (const locale of ["en", "ru"])
  test(`the worked solution is the page's export, byte for byte (${locale})`, async ({ saddle }) => {
    for (const request of REQUESTS) {
      await saddle.open({ ...request, lang: locale });
      await saddle.unfold("exports");
      expect(solve({ ...request, locale, format: "markdown" })).toBe(String(await saddle.downloaded("md")));
      expect(solve({ ...request, locale, format: "latex" })).toBe(String(await saddle.downloaded("tex")));
    }
  });
