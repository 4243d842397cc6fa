/** Times the command line, each run as a whole process that reads a file. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../e2e/support.mjs";

/** @typedef {{time: number, output: string}} Run */

/** @type {(program: string, ...args: string[]) => Run} */
function timed(program, ...args) {
  const began = performance.now();
  const output = execFileSync(program, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 30 });
  return { time: performance.now() - began, output };
}

/** Builds the command line, and writes some inputs to files. @type {<T>(inputs: string[], use: (program: string, files: string[]) => T) => T} */
function withFiles(inputs, use) {
  const folder = mkdtempSync(join(tmpdir(), "saddle"));
  try {
    const [program, files] = [join(folder, "saddle"), inputs.map((_, k) => join(folder, `${k}.txt`))];
    execFileSync("go", ["build", "-o", program, "./cmd/saddle"], { cwd: ROOT });
    for (const [k, input] of inputs.entries()) writeFileSync(files[k], input);
    return use(program, files);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {string} input a game in lrsnash's format
 * @param {number} rounds
 * @returns {{count: number, ours: number[], peer: number[]}}
 */
export const raceLrsnash = (input, rounds) =>
  withFiles([input], (program, [file]) => {
    const result = { count: 0, ours: [], peer: [] };
    for (let round = 0; round < rounds; round++) {
      const [ours, peer] = [timed(program, "solve", "bimatrix", file, "--json"), timed("lrsnash", file)];
      const counts = [JSON.parse(ours.output).value, /equilibria found: (\d+)/.exec(peer.output)?.[1]];
      if (counts[0] !== counts[1]) throw new Error(`We find ${counts[0]} equilibria, and the peer ${counts[1]}.`);
      result.count = Number(counts[0]);
      result.ours.push(ours.time);
      result.peer.push(peer.time);
    }
    return result;
  });

/**
 * Solves some jobs in turn, and returns the times of each.
 * @param {{problem: string, input: string, flags?: string[]}[]} jobs
 * @param {number} rounds
 * @returns {number[][]}
 */
export const timeJobs = (jobs, rounds) =>
  withFiles(
    jobs.map(({ input }) => input),
    (program, files) => {
      const times = jobs.map(() => []);
      for (let round = 0; round < rounds; round++)
        for (const [k, { problem, flags = [] }] of jobs.entries())
          times[k].push(timed(program, "solve", problem, files[k], "--sense", "min", ...flags).time);
      return times;
    },
  );
