import type { JSX } from "preact";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { AimMenu, provisoOf } from "../../ui/aim";
import { useApp } from "../../ui/app";
import { Blocks } from "../../ui/Blocks";
import { extraOf, pictureOf } from "../../ui/extras";
import { lazy } from "../../ui/lazy";
import { noun, sentence } from "../../ui/sentence";
import type { Posing, View } from "../../ui/view";
import { description } from "./description";
import { contest, examples, forms } from "./examples";
import { Picture } from "./Picture";

const WhatIf = lazy(async () => (await import("./WhatIf")).WhatIf);

function Question({ answer }: Posing): JSX.Element {
  const { options } = useApp().workspace.doc.value;
  const heat = extraOf(answer, "assignment", "picture").value?.heat;
  const parts = {
    row: noun(answer, "row", "noun.row"),
    col: noun(answer, "col", "noun.col"),
    aim: (
      <AimMenu answer={answer} {...(answer?.contest && { words: t("aim.bribes"), largest: t("aim.option.bribes") })} />
    ),
    proviso: provisoOf(options, answer),
  };
  const shape = heat && heat.rows > heat.cols ? "tall" : "wide";
  return <p class="posing">{sentence(`assignment.question.${answer?.contest ? "contest" : shape}`, parts)}</p>;
}

/** Who gets what. */
const Lead = ({ answer }: Result): JSX.Element => (
  <div id="pairs">
    <Blocks blocks={description.summary(answer)} />
  </div>
);

export const assignment: View = {
  ...description,
  examples,
  contest,
  forms,
  newTable: { dataRows: "2-4", dataCols: "2-4" },
  formats: { contest: "form.contest", csv: "form.csv", "library-checker": "form.library-checker" },
  needsDirection(answer) {
    const { low, high } = pictureOf(answer, "assignment").heat;
    return low !== high;
  },
  inWords({ value, pairs = [], unmatched }) {
    const required = pairs.length + Math.min(unmatched?.rows.length ?? 0, unmatched?.cols.length ?? 0);
    if (value !== "infeasible") return undefined;
    return { title: t("answer.partial"), text: t("answer.placed", { moved: pairs.length, required }) };
  },
  isCompact: (answer) => pictureOf(answer, "assignment").heat.cols <= 6,
  Question,
  Lead,
  Picture,
  WhatIf,
};
