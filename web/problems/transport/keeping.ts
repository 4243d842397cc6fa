/** Keeps to the roster on the screen when its input is edited. */
import type { Doc } from "../../drafts/doc";
import type { Options } from "../../engine/options";
import type { Answer } from "../../engine/saddle";
import { csvLine } from "../../state/csv";
import { namingOf } from "../../ui/naming";

/** Returns a roster as the option "keep" takes it. Someone without a place is in it too, so as to be seen to get one. */
export function rosterOf(answer: Answer): string {
  const names = namingOf(answer);
  const places = answer.loads?.rows.map((): string[] => []) ?? [];
  for (const { row, col } of answer.flows ?? []) places[row]?.push(names.col(col));
  const lines = places.flatMap((cols, i) => (cols.length ? cols : [""]).map((col) => csvLine([names.row(i), col])));
  return ["Who,Gets", ...lines].join("\n");
}

/** These options do not change which rosters are the best. */
const ASIDE = ["by", "start", "format", "as", "keep", "hold", "seed"];

/** Returns a text that is the same for two documents if they pose the same problem. */
function poses({ input, options }: Doc): string {
  const posing = Object.entries(options).filter(([name]) => !ASIDE.includes(name));
  return JSON.stringify([input, posing.sort()]);
}

/** Returns the options that an edit brings with it, given the answer that was shown and whether the user has had time to see it. */
export function carry(answer: Answer, before: Doc, after: Doc, wasSeen: boolean): Options {
  const { keep, hold, seed } = after.options;
  if (keep !== before.options.keep) return {};
  if (seed !== before.options.seed && !hold) return { keep: "" };
  const isRoster = answer.loads?.roster && answer.names?.rows && answer.names.cols;
  // People who are held in their places stay held, even while there is no full plan.
  const staysHeld = hold && answer.value === "infeasible";
  const keepsEarlierRoster = keep && (!wasSeen || staysHeld);
  if (!isRoster || keepsEarlierRoster) return {};
  return poses(before) === poses(after) ? {} : { keep: rosterOf(answer) };
}
