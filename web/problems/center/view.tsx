import type { JSX } from "preact";
import type { Answer, Center } from "../../engine/saddle";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { pictureOf } from "../../ui/ask";
import { Uniqueness } from "../../ui/Uniqueness";
import type { View } from "../../ui/view";
import { examples } from "./examples";
import { Picture } from "./Picture";

const written = ({ x, y }: Center): string => `(${x}, ${y})`;

const centerOf = (answer: Answer): Center => answer.center as Center;

function Aside({ answer }: Result): JSX.Element {
  const center = centerOf(answer);
  return (
    <div id="center">
      <h2>{t(`center.at.${center.place}`)}</h2>
      <p class={written(center).length > 26 ? "value long" : "value"}>{written(center)}</p>
    </div>
  );
}

/** How many centres are as good. */
function Lead({ answer }: Result): JSX.Element {
  const { count, optima } = pictureOf(answer, "center");
  const single = optima.every((corner) => String(corner) === String(optima[0]));
  return <p>{count ? t("center.count", { n: count }) : t(single ? "center.single" : "center.segment")}</p>;
}

export const center: View = {
  examples,
  choice: {
    option: "place",
    labels: { grid: "center.choice.grid", plane: "center.choice.plane" },
    current: (answer) => centerOf(answer).place,
  },
  formats: { contest: "form.contest", csv: "form.csv" },
  answerForms: { contest: { hint: "center.hint.contest" } },
  practiceSizes: [3, 2, 2, 4, 3, 4],
  valueTitle: () => "center.value",
  Aside,
  Lead,
  Picture,
  WhatIf: () => <Uniqueness problem="center">{(other) => <p class="value long">{written(other)}</p>}</Uniqueness>,
  summary: (answer) => [
    ["x", "y", t("center.value")],
    [centerOf(answer).x, centerOf(answer).y, answer.value],
  ],
};
