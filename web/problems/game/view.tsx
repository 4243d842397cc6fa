import type { JSX } from "preact";
import type { Answer, Strategies } from "../../engine/saddle";
import type { GameStep } from "../../engine/types";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { Listing } from "../../ui/Listing";
import { namingOf } from "../../ui/naming";
import { Uniqueness } from "../../ui/Uniqueness";
import type { View } from "../../ui/view";
import { Envelope } from "./Envelope";
import { examples } from "./examples";
import { Picture } from "./Picture";

/** A longer fraction is cut short in the page. The JSON export has it whole. */
const LONGEST_FRACTION = 60;

/** Lists the strategies that one player uses. */
function mixRows(answer: Answer, strategies: Strategies, side: "row" | "col"): string[][] {
  const [name, decimals] = [namingOf(answer)[side], strategies[`${side}Decimal`]];
  const short = (exact: string): string =>
    exact.length > LONGEST_FRACTION ? exact.replace(/(\d{6})\d{4,}(\d{3})/g, "$1…$2") : exact;
  const used = strategies[side].flatMap((exact, k) =>
    exact === "0" ? [] : [[name(k), short(exact), decimals[k] ?? ""]],
  );
  return [[t(`game.player.${side}`), t("game.exact"), t("game.decimal")], ...used];
}

function Mixes({ answer, strategies }: { answer: Answer; strategies: Strategies }): JSX.Element {
  return (
    <>
      <div class="mixes">
        {(["row", "col"] as const).map((side) => (
          <Listing key={side} rows={mixRows(answer, strategies, side)} label={t(`game.player.${side}`)} />
        ))}
      </div>
      {(strategies.row.includes("0") || strategies.col.includes("0")) && <p class="muted">{t("game.unused")}</p>}
    </>
  );
}

const Lead = ({ answer }: Result): JSX.Element => (
  <Mixes answer={answer} strategies={answer.strategies as Strategies} />
);

const WhatIf = ({ answer }: Result): JSX.Element => (
  <Uniqueness problem="game">{(other) => <Mixes answer={answer} strategies={other} />}</Uniqueness>
);

/** The casino's profit, where the game is the contest's. */
function Aside({ answer }: Result): JSX.Element | null {
  const casino = answer.why.find(({ code }) => code === "game.why.profit" || code === "game.why.loss");
  return casino ? (
    <div id="profit">
      <h2>{t(casino.code === "game.why.loss" ? "game.loss" : "game.profit")}</h2>
      <p class="value">{casino.args?.amount}</p>
    </div>
  ) : null;
}

export const game: View = {
  examples,
  choice: {
    option: "sense",
    labels: { max: "game.choice.max", min: "game.choice.min" },
    current: (answer) => answer.sense,
  },
  formats: { contest: "form.contest", csv: "form.csv" },
  answerForms: {
    contest: { label: "game.as.contest", hint: "game.hint.contest" },
    row: { label: "game.as.row", hint: "game.hint.row" },
  },
  practiceSizes: [2, 3, 3, 4],
  prefersFractions: true,
  valueTitle: ({ sense = "max" }) => `game.value.${sense}`,
  Aside,
  Lead,
  Picture,
  StepFigure: ({ step }: { step: GameStep }) => step.graph && <Envelope envelope={step.graph} />,
  WhatIf,
  summary(answer) {
    const strategies = answer.strategies as Strategies;
    return [...mixRows(answer, strategies, "row"), ...mixRows(answer, strategies, "col")];
  },
};
