import type { JSX } from "preact";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { Uniqueness } from "../../ui/Uniqueness";
import type { View } from "../../ui/view";
import { centerOf, description, howMany, written } from "./description";
import { examples } from "./examples";
import { Picture } from "./Picture";

function Aside({ answer }: Result): JSX.Element {
  const center = centerOf(answer);
  return (
    <div id="center">
      <h2>{t(`center.at.${center.place}`)}</h2>
      <p class={written(center).length > 26 ? "value long" : "value"}>{written(center)}</p>
    </div>
  );
}

export const center: View = {
  ...description,
  examples,
  choice: {
    option: "place",
    labels: { grid: "center.choice.grid", plane: "center.choice.plane" },
    current: (answer) => centerOf(answer).place,
  },
  formats: { contest: "form.contest", csv: "form.csv" },
  answerForms: {
    contest: { label: "center.as.contest", hint: "center.hint.contest" },
    value: { label: "center.as.value", hint: "center.hint.value" },
  },
  practiceSizes: [3, 2, 2, 4, 3, 4],
  Aside,
  Lead: ({ answer }) => <p>{howMany(answer)}</p>,
  Picture,
  WhatIf: () => <Uniqueness problem="center">{(other) => <p class="value long">{written(other)}</p>}</Uniqueness>,
};
