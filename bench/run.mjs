/** `make bench`: runs everything in one Chromium, and prints Markdown tables. The argument picks rows by a pattern. */
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions, findProgram, host, ROOT } from "../e2e/support.mjs";
import { raceLrsnash, timeJobs } from "./native.mjs";
import { brotliSize, firstAnswer, longestTasks } from "./page.mjs";
import {
  CLIFFS,
  COURSES,
  GROWTH,
  LIMITS,
  makeWorkload,
  NATIVE,
  RACES,
  RULES,
  SITING,
  VARIATIONS,
} from "./workloads.mjs";

const ROUNDS = 7;
const LINK = `#problem=assignment&sense=min&input=${encodeURIComponent(",Cook,Drive\nAnn,4,1\nBob,2,5")}`;
const only = new RegExp(process.argv[2] ?? "");
const [server, browser] = [await host(ROOT), await chromium.launch(chromiumOptions)];

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** The median of the warm rounds. @type {(times: object[], part?: string) => number} */
const warm = (times, part = "total") => median(times.slice(1).map((time) => time[part]));
/** @type {(value: number) => string} */
const ms = (value) => value.toFixed(value < 10 ? 1 : 0);
/** @type {(value: number) => string} */
const ratio = (value) => value.toFixed(value < 10 ? 2 : 1);
/** @type {(times: object[]) => string} */
const phases = (times) => ["read", "solve", "verify"].map((part) => ms(warm(times, part))).join(" + ");
/** Peak memory, and its ratio to the text and the table at eight bytes a number. @type {(result: object) => string} */
const memory = ({ memory, bytes, numbers }) =>
  `${(memory / 2 ** 20).toFixed(0)} (${(memory / (bytes + 8 * numbers)).toFixed(1)}×)`;

/** Prints a table with a row for each chosen name. @type {(head: string[], names: string[], row: (name: string) => Promise<unknown[]>) => Promise<void>} */
async function print(head, names, row) {
  const line = (cells) => console.log(`| ${cells.join(" | ")} |`);
  const chosen = names.filter((name) => only.test(`${head[0]}: ${name}`));
  if (!chosen.length) return;
  console.log();
  line(head);
  line(head.map((_, k) => (k ? "--:" : "---")));
  for (const name of chosen) line([name, ...(await row(name))]);
}

/** @type {(name: string, rounds: number, options?: {withPeer?: boolean, idleFor?: number, plain?: boolean, form?: string}) => Promise<object>} */
async function race(name, rounds, options = {}) {
  const page = await browser.newPage();
  await page.goto(`${server.url}bench/`);
  const result = await page.evaluate(
    async (args) => (await import("./race.mjs")).race(...args),
    [name, { rounds, idleFor: 1000, ...options }],
  );
  await page.close();
  return result;
}

console.log(
  `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}. Milliseconds; medians of ${ROUNDS} rounds.`,
);
const results = {};
const head = [
  "race",
  "ours",
  "read + solve + verify",
  "first call: after 1 s, at once",
  "peer",
  "peer's solve",
  "ratio",
  "solving alone",
  "MiB",
];
await print(head, Object.keys(RACES), async (name) => {
  results[name] = await race(name, ROUNDS, { withPeer: true });
  const { ours, peer } = results[name];
  const firsts = [ours[0], (await race(name, 0, { idleFor: 0 })).ours[0]];
  const first = firsts.map(({ total }) => `${(total / warm(ours)).toFixed(1)}×`).join(", ");
  const ratios = [ratio(warm(peer) / warm(ours)), ratio(warm(peer, "solve") / warm(ours, "solve"))];
  return [
    ms(warm(ours)),
    phases(ours),
    first,
    ms(warm(peer)),
    ms(warm(peer, "solve")),
    ...ratios,
    memory(results[name]),
  ];
});
const large = Object.entries(results).filter(([name]) => name.startsWith("2000"));
if (large.length) {
  const product = large.reduce((all, [, { ours, peer }]) => (all * warm(peer)) / warm(ours), 1);
  console.log(`\nGeometric mean at 2000×2000: ${ratio(product ** (1 / large.length))}`);
}

await print(
  ["arrays", "text", "rows joined into text", "rows", "one Float64Array", "joined over rows"],
  ["2000×2000 uniform to 10^6", "1000×1000 17-digit floats", "centre of 10^6 points"],
  async (name) => {
    const time = async (form) => warm((await race(name, ROUNDS, { form })).ours);
    const [text, joined, rows, flat] = [
      await time("text"),
      await time("joined"),
      await time("rows"),
      await time("flat"),
    ];
    return [ms(text), ms(joined), ms(rows), ms(flat), ratio(joined / rows)];
  },
);

await print(
  ["variation", "ours", "time per number, against the race", "reading alone"],
  Object.keys(VARIATIONS),
  async (name) => {
    const [result, base] = [
      await race(name, ROUNDS),
      results[VARIATIONS[name].against] ?? (await race(VARIATIONS[name].against, ROUNDS)),
    ];
    const against = (part) => ratio(warm(result.ours, part) / result.numbers / (warm(base.ours, part) / base.numbers));
    return [ms(warm(result.ours)), against("total"), against("read")];
  },
);

await print(["siting", "ours", "read + solve + verify", "over the unweighted"], Object.keys(SITING), async (name) => {
  const [{ ours }, base] = [await race(name, ROUNDS), await race("centre of 10^6 points", ROUNDS)];
  return [ms(warm(ours)), phases(ours), ratio(warm(ours) / warm(base.ours))];
});

await print(["rules", "ours", "read + solve + verify", "over no rules", "MiB"], Object.keys(RULES), async (name) => {
  const [result, base] = [await race(name, ROUNDS), await race("without rules", ROUNDS)];
  return [
    ms(warm(result.ours)),
    phases(result.ours),
    ratio(warm(result.ours) / warm(base.ours)),
    (result.memory / 2 ** 20).toFixed(0),
  ];
});

await print(["courses", "ours", "read + solve + verify", "peer", "ratio"], Object.keys(COURSES), async (name) => {
  const { ours, peer } = await race(name, 3, { withPeer: true });
  return [ms(warm(ours)), phases(ours), ms(warm(peer)), ratio(warm(peer) / warm(ours))];
});

await print(["cliff", "ours", "plain", "ratio", "longest silence", "MiB"], Object.keys(CLIFFS), async (name) => {
  const [hard, plain] = [await race(name, 1), await race(name, 1, { plain: true })];
  const times = [warm(hard.ours), warm(plain.ours)];
  return [...times.map(ms), ratio(times[0] / times[1]), ms(hard.silence), (hard.memory / 2 ** 20).toFixed(0)];
});

const natives = findProgram("lrsnash") ? Object.keys(NATIVE) : [];
await print(["native race", "equilibria", "ours", "lrsnash", "ratio"], natives, async (name) => {
  const { count, ours, peer } = raceLrsnash(makeWorkload(name).request.input, 3);
  return [count, ms(median(ours)), ms(median(peer)), ratio(median(peer) / median(ours))];
});

await print(["growth", "ours", "smaller", "ratio"], Object.keys(GROWTH), async (name) => {
  const [large, small] = timeJobs(
    [false, true].map((plain) => makeWorkload(name, plain).request),
    3,
  ).map(median);
  return [ms(large), ms(small), ratio(large / small)];
});

await print(["limit", "ours", "progress reports", "longest silence", "MiB"], Object.keys(LIMITS), async (name) => {
  const result = await race(name, 0);
  return [ms(result.ours[0].total), result.reports, ms(result.silence), memory(result)];
});

await print(["start", "ours", "peer", "ratio", "KB in brotli"], ["navigation to the first answer"], async () => {
  const [site, runs] = [`${server.url}dist/`, []];
  for (let round = 0; round < 2 * ROUNDS + 1; round++) {
    runs.push([await firstAnswer(browser, site + LINK), await firstAnswer(browser, `${server.url}bench/highs.html`)]);
  }
  const [ours, peer] = [0, 1].map((side) => median(runs.map((run) => run[side].time)));
  return [ms(ours), ms(peer), ratio(peer / ours), (brotliSize(runs[0][0].files, site) / 1000).toFixed(0)];
});

const pictured = [
  "316×316 uniform to 10^6",
  "1000×1000 distances",
  "game 200×200",
  "game 1000×1000",
  "centre of 10^6 points",
];
await print(
  ["picture", "longest task, opening", "pointing, panning and zooming", "showing and scrolling the table"],
  pictured,
  async (name) => {
    const { opening, using, scrolling } = await longestTasks(browser, server.url, makeWorkload(name).request);
    return [opening, using, scrolling].map((task) => (task ? ms(task) : "under 50"));
  },
);

await browser.close();
server.close();
