/** Times one workload. It runs in the browser, in a page of its own, so that its first call is really the first. */
import { load } from "../dist/saddle.js";
import { PEERS, readRows } from "./peers.mjs";
import { makeWorkload } from "./workloads.mjs";

/** @typedef {{total: number, read: number, solve: number, verify?: number}} Times */

/** Lets the last contestant's garbage be collected before the next is timed. */
const rest = (time = 120) => new Promise((resume) => setTimeout(resume, time));

/**
 * Each prepares a text's numbers in one form, and returns what makes a request's fields of them, which is timed.
 * @type {Record<string, (text: string) => () => object>}
 */
const FORMS = {
  text: (input) => () => ({ input }),
  joined(text) {
    const rows = readRows(text);
    return () => ({ input: rows.map((row) => row.join(" ")).join("\n") });
  },
  rows(text) {
    const input = readRows(text);
    return () => ({ input });
  },
  flat(text) {
    const rows = readRows(text);
    const input = Float64Array.from(rows.flat());
    return () => ({ input, shape: [rows.length, rows[0].length] });
  },
};

/**
 * @param {string} name
 * @param {{rounds: number, withPeer: boolean, idleFor: number, plain?: boolean, form?: string}} options `idleFor` is the wait between loading and the first call
 * @returns {Promise<{ours: Times[], peer: Times[], bytes: number, numbers: number, memory: number, reports: number, silence: number}>}
 */
export async function race(name, { rounds, withPeer, idleFor, plain, form = "text" }) {
  const { request, refusal } = makeWorkload(name, plain);
  const { problem, input } = request;
  const fields = FORMS[form](input);
  const peer = withPeer && (await PEERS[request.optional ? "courses" : problem](request));
  const saddle = await load();
  let idle = 0;
  // Start-up's memory is read from a refusal, which leaves the solvers cold.
  await saddle.solve({ problem, input: "" }, { onProgress: ({ memory }) => (idle = memory) });
  const result = { ours: [], peer: [], bytes: input.length, numbers: 0, memory: 0, reports: 0, silence: 0 };
  for (let round = 0; round <= rounds; round++) {
    await rest(round ? undefined : idleFor);
    const reports = [];
    const began = performance.now();
    const response = await saddle.solve({ ...request, ...fields() }, { onProgress: (report) => reports.push(report) });
    const total = performance.now() - began;
    if (response.error?.code !== refusal) throw new Error(`${name}: ${response.error?.message ?? "not refused"}`);
    if (reports.some(({ phase, done }, k) => phase === reports[k - 1]?.phase && done < reports[k - 1].done))
      throw new Error(`${name}: the progress ran backwards`);
    const at = (phase) => reports.find((report) => report.phase === phase)?.elapsed;
    result.ours.push({
      total,
      read: at("solve") - at("read"),
      solve: at("verify") - at("solve"),
      verify: at("explain") - at("verify"),
    });
    const { n = 0, rows = n, cols = 2 } = response.notes?.[0]?.parts?.[0].args ?? {};
    Object.assign(result, {
      numbers: rows * cols,
      memory: Math.max(result.memory, reports.at(-1).memory - idle),
      reports: reports.length,
      silence: Math.max(...reports.map(({ elapsed }, k) => elapsed - (reports[k - 1]?.elapsed ?? 0))),
    });
    if (!peer) continue;

    await rest();
    const started = performance.now();
    const data = peer.read(input);
    const read = performance.now() - started;
    const value = peer.solve(data);
    const ended = performance.now() - started;
    result.peer.push({ total: ended, read, solve: ended - read });
    const ours = response.number;
    if (!(Math.abs(value - ours) <= 1e-9 * Math.abs(ours) + 1e-8))
      throw new Error(`${name}: we say ${ours}, the peer ${value}`);
  }
  saddle.close();
  return result;
}
