import type { Answer } from "../../engine/saddle";
import { figure, say, t } from "../../text/text";
import { type Block, type Description, list, paragraph } from "../../ui/description/blocks";
import { type Matrix, marginsOf, matrixBlocks } from "../../ui/description/matrix";
import { pictureOf } from "../../ui/extras";
import { someOf } from "../../ui/naming";
import { curveBlocks } from "./curves";
import { posed } from "./statement";
import { strategiesOf } from "./words";

/** Lists the equilibria, each with its number first. */
export function equilibriumList(answer: Answer): Block[] {
  const { players, worded } = pictureOf(answer, "bimatrix");
  const { equilibria = [], sense = "max" } = answer;
  const head = [
    "",
    answer.names?.rowTitle || t("bimatrix.head.row", { player: players[0] }),
    answer.names?.colTitle || t("bimatrix.head.col", { player: players[1] }),
    t(`bimatrix.choice.${sense}`),
  ];
  const remark = (beatenBy: number | undefined): string =>
    beatenBy === undefined ? "" : ` (${t("bimatrix.beaten", { k: beatenBy + 1 })})`;
  return [
    ...list(t("bimatrix.lead"), head, worded, ({ mixes, payoffs }, k) => [
      String(k + 1),
      ...mixes,
      figure(payoffs.join(", ")) + remark(equilibria[k]?.beatenBy),
    ]),
    ...(equilibria.length > worded.length
      ? [paragraph(t("bimatrix.more", { n: equilibria.length - worded.length }))]
      : []),
  ];
}

export function setList({ convexSets = [] }: Answer): Block[] {
  return list(t("bimatrix.sets"), [t("bimatrix.sets"), t("bimatrix.corners")], convexSets, ({ says, equilibria }) => [
    say(says),
    someOf(equilibria, (k) => String(k + 1)),
  ]);
}

/** The table with the best replies starred, and the chosen equilibrium along its edges. */
export function matrixOf(answer: Answer): Matrix {
  const { heat, edges, chosen, pure = [], dominated } = pictureOf(answer, "bimatrix");
  const k = chosen + 1;
  return {
    label: t("bimatrix.picture", { k }),
    heat,
    names: strategiesOf(answer),
    right: edges ? marginsOf(edges[0]) : [],
    bottom: edges ? marginsOf(edges[1]) : [],
    chosen: pure,
    struck: dominated,
    key: {
      none: t("bimatrix.legend.star"),
      chosen: pure.length > 0 && t("bimatrix.legend.pure"),
      struck: dominated.rows.length + dominated.cols.length > 0 && t("bimatrix.legend.dominated"),
      bar: edges && t("bimatrix.legend.mix", { k }),
      strong: edges && t("bimatrix.legend.payoff"),
    },
  };
}

export const description = {
  posed,
  valueTitle: ({ complete, convexSets }) =>
    complete ? (convexSets ? "bimatrix.value.extreme" : "bimatrix.value") : "bimatrix.value.partial",
  summary: (answer) => [...equilibriumList(answer), ...setList(answer)],
  solved: (answer) => matrixBlocks(matrixOf(answer)),
  graphs: (answer) => curveBlocks(pictureOf(answer, "bimatrix")),
} satisfies Description;
