import type { Answer, Strategies } from "../../engine/saddle";
import type { GameOptima, GameStep } from "../../engine/types";
import { figure, t } from "../../text/text";
import { type Block, type Description, list, paragraph, withLead } from "../../ui/description/blocks";
import { type Matrix, marginsOf, matrixBlocks } from "../../ui/description/matrix";
import { extraOf, pictureOf } from "../../ui/extras";
import { indices } from "../../ui/figure/measures";
import { namingOf, type Side } from "../../ui/naming";
import { envelopeBlocks } from "./envelope";
import { againstNature, isAgainstNature } from "./nature";
import { posed } from "./statement";

/** A longer fraction is cut short. The JSON export has it whole. */
const LONGEST_FRACTION = 60;

const short = (exact = ""): string =>
  exact.length > LONGEST_FRACTION ? exact.replace(/(\d{6})\d{4,}(\d{3})/g, "$1…$2") : exact;

const playerOf = (answer: Answer, side: Side): string => namingOf(answer).titles?.[side] || t(`game.player.${side}`);

/** Lists the strategies that each player uses. */
export function mixLists(answer: Answer, strategies: Strategies): Block[] {
  const mix = (side: Side): Block[] => {
    const player = playerOf(answer, side);
    const exact = strategies[side];
    const decimals = strategies[`${side}Decimal`];
    const used = indices(exact.length).filter((k) => exact[k] !== "0");
    const head = [player, t("game.exact"), t("game.decimal")];
    return list(player, head, used, (k) => [namingOf(answer)[side](k), short(exact[k]), figure(decimals[k] ?? "")]);
  };
  const all = [...strategies.row, ...strategies.col];
  return [
    ...mix("row"),
    ...mix("col"),
    ...(all.includes("0") ? [paragraph(t("game.unused"))] : []),
    ...(all.some(({ length }) => length > LONGEST_FRACTION) ? [paragraph(t("cut.fractions"))] : []),
  ];
}

/** Lists each player's extreme optimal mixes, with a column for each strategy that some of them use. */
export function optimaLists(answer: Answer, optima: GameOptima): Block[] {
  return (["row", "col"] as const).flatMap((side) => {
    const [player, mixes] = [playerOf(answer, side), optima[side]];
    const used = indices(mixes[0]?.length ?? 0).filter((k) => mixes.some((mix) => mix[k] !== "0"));
    const row = (mix: string[], k: number): string[] => [
      t("game.nthMix", { k: k + 1 }),
      ...used.map((j) => short(mix[j])),
    ];
    return list(player, [player, ...used.map(namingOf(answer)[side])], mixes, row);
  });
}

/** A probability as its fraction if that is short, and else as its decimal. */
export function probability(answer: Answer, side: Side, k: number): string {
  const strategies = answer.strategies as Strategies;
  const exact = strategies[side][k] ?? "";
  return exact.length <= 7 ? exact : (strategies[`${side}Decimal`][k] ?? "");
}

/** The table with each player's mix along its edge, and what each strategy pays against the other's. */
export function matrixOf(answer: Answer): Matrix {
  const drawing = pictureOf(answer, "game");
  const { heat, saddles = [], dominated } = drawing;
  return {
    label: t("game.picture"),
    heat,
    names: namingOf(answer),
    right: marginsOf(drawing.row),
    bottom: marginsOf(drawing.col),
    chosen: saddles,
    struck: dominated,
    key: {
      bar: t("game.legend.mix"),
      strong: drawing.row.payoffs && t("game.legend.payoff"),
      chosen: saddles.length > 0 && t("game.legend.saddle"),
      struck: Boolean(dominated?.rows.length || dominated?.cols.length) && t("game.legend.dominated"),
    },
  };
}

/** So many extreme optimal mixes, of both players together, fit a key. */
const FEW_OPTIMA = 8;

function alternatives(answer: Answer): Block[] {
  const optima = extraOf(answer, "game", "optima").value;
  const count = optima?.complete ? optima.row.length + optima.col.length : 0;
  if (!optima || count <= 2 || count > FEW_OPTIMA) return [];
  return [withLead(t("key.equal"), t("key.averages")), ...optimaLists(answer, optima)];
}

export const description = {
  posed,
  variant: (answer) => (isAgainstNature(answer) ? againstNature : undefined),
  alternatives: { extras: ["optima"], of: alternatives },
  valueTitle: ({ sense = "max" }) => `game.value.${sense}`,
  summary: (answer) => mixLists(answer, answer.strategies as Strategies),
  solved: (answer) => matrixBlocks(matrixOf(answer)),
  graphs: (answer) => envelopeBlocks(pictureOf(answer, "game").envelope, answer),
  besideStep: (step: GameStep) => envelopeBlocks(step.graph),
} satisfies Description;
