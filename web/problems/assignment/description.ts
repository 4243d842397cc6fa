import type { Cell } from "../../engine/extras";
import type { Answer, AssignmentProof, Pair } from "../../engine/saddle";
import { figure, t } from "../../text/text";
import { type Block, type Description, list, withLead } from "../../ui/description/blocks";
import { type Matrix, matrixBlocks } from "../../ui/description/matrix";
import { tightCells } from "../../ui/description/potentials";
import { worstBlocks } from "../../ui/description/worst";
import { extraOf, pictureOf } from "../../ui/extras";
import { namingOf, pairName } from "../../ui/naming";
import { posed } from "./statement";

/** How many assignments the extra "ranking" lists. */
const RANKED = 10;

export function pairList(answer: Answer, pairs: Pair[]): Block[] {
  const names = namingOf(answer);
  const head = (["row", "col", "value"] as const).map((part) => names.titles?.[part] || t(`table.${part}`));
  return list(t("assignment.lead"), head, pairs, ({ row, col, value, shown }) => [
    names.row(row),
    names.col(col),
    figure(shown ?? value),
  ]);
}

/** The table with the chosen cells marked and the potentials in the margins. */
export function matrixOf(answer: Answer): Matrix {
  const { heat, row, col, slack = [] } = pictureOf(answer, "assignment");
  const proof = answer.proof as AssignmentProof;
  const chosen = (answer.pairs ?? []).map(({ row, col }): Cell => [row, col]);
  const tight = tightCells(heat, slack, chosen);
  const [rowTitle, colTitle] = answer.contest ? ["BR", "BC"] : [t("assignment.potential"), t("assignment.potential")];
  return {
    label: t("assignment.picture"),
    heat,
    names: namingOf(answer),
    right: proof.crowd ? [] : [{ title: rowTitle, texts: row ?? proof.row, isProof: true }],
    bottom: proof.crowd ? [] : [{ title: colTitle, texts: col ?? proof.col, isProof: true }],
    chosen,
    tight,
    banded: proof.crowd,
    key: {
      chosen: t("assignment.chosen"),
      tight: tight.length > 0 && t("assignment.tight"),
      band: proof.crowd && t("assignment.crowd"),
    },
  };
}

/** Lists the other optimal assignments, if the ranking goes on to a worse one or ends. */
function alternatives(answer: Answer): Block[] {
  const plans = extraOf(answer, "assignment", "ranking").value?.plans ?? [];
  const equal = plans.filter(({ value }) => value === answer.value);
  if (equal.length >= RANKED) return [];
  const named = ({ row, col }: Pair): string => pairName(namingOf(answer), row, col);
  return equal.map(({ pairs }) => withLead(t("key.equal"), pairs.map(named).join(", ")));
}

export const description: Description = {
  posed,
  alternatives: { extras: ["ranking"], of: alternatives },
  valueTitle: ({ sense = "max", worst }) => (worst ? "worst.total" : `assignment.value.${sense}`),
  summary: (answer) => [...pairList(answer, answer.pairs ?? []), ...worstBlocks(answer)],
  solved: (answer) => matrixBlocks(matrixOf(answer)),
};
