/** The WebAssembly that ships, after relinking, gives the responses that native Go does. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, expect, test } from "./fixtures.mjs";
import { ROOT } from "./support.mjs";

const CASES = 120;
const NAMES = ["Ada", "Bram", "Ёж", "Zoë", "中村", "O'Neil", "<b>", "Dock😀"];

/** Seeded draws of the parts of a request. */
class Draw {
  state = 20_260_101;

  below(n) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % n;
  }

  oneIn(n) {
    return this.below(n) === 0;
  }

  pick(...choices) {
    return choices[this.below(choices.length)];
  }

  /** Mostly up to 6, and at times up to a given size. */
  size(largest) {
    return 2 + this.below((this.oneIn(4) ? largest : 6) - 1);
  }

  /** Returns a maker of one kind of number: ties, integers, decimals, fractions, doubles, or integers past 64 bits. */
  numbers() {
    return this.pick(
      () => this.below(3),
      () => this.below(2001) - 1000,
      () => (this.below(10_000) / 100).toFixed(2),
      () => `${this.below(41) - 20}/${1 + this.below(12)}`,
      () => this.below(1e9) / 7e6,
      () => 2n ** 70n + BigInt(this.below(50)),
    );
  }

  /** Returns the text of a table. Half have names, and one in twelve has a cell that cannot be read. */
  table(rows, cols, cell, headings = Array.from({ length: cols }, (_, j) => `Job${j}`)) {
    const cells = Array.from({ length: rows }, () => Array.from({ length: cols }, (_, j) => cell(j)));
    if (this.oneIn(12)) cells[rows - 1][cols - 1] = this.pick("1/0", "5o");
    const named = [["", ...headings], ...cells.map((row, i) => [`${NAMES[i % NAMES.length]}${i}`, ...row])];
    return (this.oneIn(2) ? named : cells).map((row) => `${row.join("\t")}\n`).join("");
  }

  /** Returns the fields that an assignment and a transport share. */
  costs(rows, cols) {
    const [number, forbids] = [this.numbers(), this.oneIn(2)];
    return {
      input: this.table(rows, cols, () => (forbids && this.oneIn(4) ? "x" : number())),
      sense: this.pick("min", "max"),
      objective: this.pick("total", "total", "worst"),
      ...this.pick({}, { seed: `draw ${this.below(100)}` }),
      cell: [this.below(rows), this.below(cols)],
    };
  }
}

const A_VALUE = { as: "value", answer: "2" };

/** For each problem, its extras, a maker of requests, and an answer to judge if a value will not do. */
const PROBLEMS = {
  assignment: {
    extras: ["picture", "steps", "unique", "opposite", "ranking", "cell"],
    request: (draw) => {
      const rows = draw.size(60);
      return { ...draw.costs(rows, draw.pick(rows, draw.size(60))), format: draw.pick("contest", "csv") };
    },
  },
  transport: {
    extras: ["picture", "steps", "unique", "worth", "cell"],
    request: (draw) => ({
      ...draw.costs(draw.size(30), draw.size(30)),
      perRow: draw.pick("3", "20", "1-4", "5/2"),
      perColumn: draw.pick("2", "15", "2-6", "1.5"),
      once: draw.pick("no", "no", "no", "yes"),
      start: draw.pick("northwest", "cheapest", "vogel"),
    }),
  },
  game: {
    extras: ["picture", "steps", "unique", "optima"],
    request: (draw) => ({
      input: draw.table(draw.size(20), draw.size(20), draw.numbers()),
      sense: draw.pick("min", "max"),
    }),
  },
  bimatrix: {
    extras: ["picture", "steps"],
    answer: { as: "mixes", answer: "1/2 1/2\n1 0" },
    request: (draw) => {
      const number = draw.numbers();
      return { input: draw.table(draw.size(8), draw.size(8), () => `(${number()}, ${number()})`) };
    },
  },
  center: {
    extras: ["picture", "steps", "unique", "given", "cost"],
    request: (draw) => {
      const [metric, objective] = draw.pick(["manhattan", "worst"], ["manhattan", "total"], ["euclid", "worst"]);
      const degrees = draw.oneIn(4);
      const number = degrees ? () => (40 + draw.below(30_000) / 1e4).toFixed(4) : draw.numbers();
      return {
        input: draw.table(draw.size(400), 2, number, ["x", "y"]),
        coordinates: degrees ? "degrees" : "plane",
        metric,
        objective,
        at: [41, 42],
      };
    },
  },
};

/**
 * WebAssembly rounds a product before it adds to it, and so does Go on amd64 at level v1. Elsewhere Go fuses the two,
 * which could move a picture's last digits or lead a solver to another optimum, unless a flag turns that off.
 */
function solveNatively(requests) {
  const flags = process.arch === "x64" ? [] : ["-gcflags=all=-d=fmahash=qn"];
  const env = { ...process.env, GOAMD64: "v1" };
  const options = { cwd: ROOT, env, input: JSON.stringify(requests), maxBuffer: 1 << 28 };
  return JSON.parse(execFileSync("go", ["run", ...flags, "./e2e/native"], options));
}

// In one worker, so that the program is compiled once.
test.describe.configure({ mode: "default", timeout: 300_000 });

let saddle;
test.beforeAll(async () => {
  saddle = await (await import(pathToFileURL(join(DIST, "saddle.js")))).load();
});
test.afterAll(() => saddle.close());

for (const [problem, { extras, answer = A_VALUE, request }] of Object.entries(PROBLEMS))
  test(`saddle.js and native Go give the same responses: ${problem}`, async () => {
    const draw = new Draw();
    const requests = Array.from({ length: CASES }, (_, k) => ({
      problem,
      ...request(draw),
      want: extras.filter(() => draw.oneIn(2)),
      ...draw.pick({}, {}, answer),
      ...(k % 5 === 0 && { format: "csv", locale: "ru" }),
    }));
    const responses = solveNatively(requests);
    for (const [k, asked] of requests.entries())
      expect(await saddle.solve(asked), JSON.stringify(asked)).toEqual(responses[k]);

    const solved = responses.filter((response) => response.verified);
    expect(solved.length).toBeGreaterThan(0.75 * CASES);
    expect(solved.length).toBeLessThan(CASES);
    expect(responses.map((response) => response.error?.code)).not.toContain("internal");
    for (const name of extras) {
      const given = solved.filter((response) => response.extras?.[name] && !response.extras[name].refused);
      expect(given.length, name).toBeGreaterThan(CASES / 10);
    }
  });
