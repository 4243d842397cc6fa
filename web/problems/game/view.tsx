import type { JSX } from "preact";
import type { Result } from "../../state/solving";
import { figure, t } from "../../text/text";
import { Blocks } from "../../ui/Blocks";
import { pictureOf } from "../../ui/extras";
import { lazy } from "../../ui/lazy";
import { GameQuestion } from "../../ui/players";
import type { View } from "../../ui/view";
import { MethodChoice, Parameter } from "./Choices";
import { description } from "./description";
import { contest, examples, forms } from "./examples";
import { againstNature, hintOf, isAgainstNature, winners } from "./nature";
import { Picture } from "./Picture";

const WhatIf = lazy(async () => (await import("./WhatIf")).WhatIf);

/** Both players' mixes. */
function Lead({ answer }: Result): JSX.Element {
  return (
    <div class="mixes">
      <Blocks blocks={description.summary(answer)} />
    </div>
  );
}

/** The casino's profit, where the game is the contest's. */
function Aside({ answer }: Result): JSX.Element | null {
  const { profit, loss } = pictureOf(answer, "game");
  const amount = profit ?? loss;
  if (!amount) return null;
  return (
    <div id="profit">
      <h2>{t(loss ? "game.loss" : "game.profit")}</h2>
      <p class="value">{figure(amount)}</p>
    </div>
  );
}

export const game: View = {
  ...description,
  examples,
  contest,
  forms,
  newTable: { dataRows: "2-3", dataCols: "2-3" },
  formats: { contest: "form.contest", csv: "form.csv" },
  prefersFractions: true,
  isCompact: (answer) => !answer.contest && pictureOf(answer, "game").heat.cols <= 3,
  Question: GameQuestion,
  Aside,
  Lead,
  Picture,
  StepChoices: MethodChoice,
  WhatIf,
  variant: (answer) => (isAgainstNature(answer) ? nature : undefined),
};

const nature: Partial<View> = {
  ...againstNature,
  Aside: undefined,
  StepChoices: undefined,
  WhatIf: undefined,
  isSideQuestion: true,
  formats: {},
  inWords: (answer) => ({ title: t("nature.title"), text: winners(answer) }),
  isCompact: () => false,
  Lead: ({ answer }) => (
    <div id="criteria">
      <Blocks blocks={[...againstNature.summary(answer), ...hintOf(answer)]} />
      <div class="row method">
        <Parameter name="optimism" label={t("nature.optimism")} usual="0.5" />
      </div>
    </div>
  ),
  Picture: () => null,
};
