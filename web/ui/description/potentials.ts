/** What the proofs by potentials have in common. */
import type { Cell } from "../../engine/extras";
import type { Heat } from "../../engine/types";
import { t } from "../../text/text";
import { indices } from "../figure/measures";
import type { Margin, Matrix } from "./matrix";

/** Returns the cells without slack, but for those in use. */
export function tightCells({ cols }: Heat, slack: string[], used: Cell[]): Cell[] {
  const taken = new Set(slack.length ? used.map(([i, j]) => i * cols + j) : []);
  const tight = indices(slack.length).filter((k) => slack[k] === "0" && !taken.has(k));
  return tight.map((k) => [Math.floor(k / cols), k % cols]);
}

/** Returns a table with the plan alone: without the potentials, and the cells that only they mark. */
export function withoutProof(matrix: Matrix): Matrix {
  const isKept = ({ isProof }: Margin): boolean => !isProof;
  const [right, bottom] = [matrix.right.filter(isKept), matrix.bottom.filter(isKept)];
  return { ...matrix, right, bottom, tight: [], key: { ...matrix.key, tight: undefined } };
}

/** Compares a cell with its two potentials. A negative slack is on the other side of them. */
export function inequality(
  sense: string | undefined,
  value: string,
  [u = "", v = ""]: (string | undefined)[],
  slack: string,
): string {
  const isBelow = (sense === "min") === slack.includes("-");
  const relation = slack === "0" ? "=" : isBelow ? "<" : ">";
  return t("assignment.inequality", { value, relation, u, v: v.includes("-") ? `(${v})` : v, slack });
}
