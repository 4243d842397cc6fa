import type { JSX } from "preact";
import type { Answer, Strategies } from "../../engine/saddle";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { useExtra } from "../../ui/ask";
import { Blocks } from "../../ui/Blocks";
import { Awaited } from "../../ui/controls";
import { Uniqueness } from "../../ui/Uniqueness";
import type { View } from "../../ui/view";
import { description, mixLists, optimaLists } from "./description";
import { examples } from "./examples";
import { Picture } from "./Picture";

const Mixes = ({ answer, strategies }: { answer: Answer; strategies: Strategies }): JSX.Element => (
  <div class="mixes">
    <Blocks blocks={mixLists(answer, strategies)} />
  </div>
);

const Lead = ({ answer }: Result): JSX.Element => (
  <Mixes answer={answer} strategies={answer.strategies as Strategies} />
);

/** All the extreme optimal mixes or, where those are not to be had, one other optimum. */
function Optima({ answer, other }: { answer: Answer; other: Strategies }): JSX.Element {
  const asked = useExtra("game", "optima");
  return (
    <>
      {asked.refused && <Mixes answer={answer} strategies={other} />}
      <Awaited asked={asked}>
        {(optima) => (
          <div id="optima">
            <Blocks blocks={optimaLists(answer, optima)} />
            <p>{t(optima.complete ? "game.optima" : "game.optima.partial")}</p>
          </div>
        )}
      </Awaited>
    </>
  );
}

const WhatIf = ({ answer }: Result): JSX.Element => (
  <Uniqueness problem="game" several="game.several">
    {(other) => <Optima answer={answer} other={other} />}
  </Uniqueness>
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
  ...description,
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
    value: { label: "game.as.value", hint: "game.hint.value" },
  },
  roundSizes: [2, 3, 3, 4],
  prefersFractions: true,
  Aside,
  Lead,
  Picture,
  WhatIf,
};
