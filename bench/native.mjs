/** Times the command line beside lrsnash, each as a whole process that reads the same file. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../e2e/support.mjs";

/** @type {(program: string, ...args: string[]) => {time: number, output: string}} */
function timed(program, ...args) {
  const began = performance.now();
  const output = execFileSync(program, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 30 });
  return { time: performance.now() - began, output };
}

/**
 * @param {string} input a game in lrsnash's format
 * @param {number} rounds
 * @returns {{count: number, ours: number[], peer: number[]}}
 */
export function raceLrsnash(input, rounds) {
  const folder = mkdtempSync(join(tmpdir(), "saddle"));
  const [program, file] = [join(folder, "saddle"), join(folder, "game.txt")];
  const result = { count: 0, ours: [], peer: [] };
  try {
    execFileSync("go", ["build", "-o", program, "./cmd/saddle"], { cwd: ROOT });
    writeFileSync(file, input);
    for (let round = 0; round < rounds; round++) {
      const [ours, peer] = [timed(program, "solve", "bimatrix", file, "--json"), timed("lrsnash", file)];
      const counts = [JSON.parse(ours.output).value, /equilibria found: (\d+)/.exec(peer.output)?.[1]];
      if (counts[0] !== counts[1]) throw new Error(`We find ${counts[0]} equilibria, and the peer ${counts[1]}.`);
      result.count = Number(counts[0]);
      result.ours.push(ours.time);
      result.peer.push(peer.time);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return result;
}
