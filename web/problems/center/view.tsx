import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../../engine/saddle";
import type { Result } from "../../state/solving";
import { say, t } from "../../text/text";
import { useExtra } from "../../ui/ask";
import { Blocks } from "../../ui/Blocks";
import { Action } from "../../ui/controls";
import { pictureOf } from "../../ui/extras";
import { ForSpreadsheet } from "../../ui/ForSpreadsheet";
import { lazy } from "../../ui/lazy";
import type { View } from "../../ui/view";
import { description, gravityRemark, isGravity } from "./description";
import { contest, examples, forms } from "./examples";
import { Picture } from "./Picture";
import { Question } from "./Question";
import { bestGiven, bestPlace, centerOf, howMany, placeTitle, ranking, weightUnit } from "./words";

const WhatIf = lazy(async () => (await import("./WhatIf")).WhatIf);

const Compare = lazy(async () => (await import("./Compare")).Compare);

function Aside({ answer }: Result): JSX.Element {
  const [place, { x, y }] = [bestPlace(answer), centerOf(answer)];
  return (
    <div id="center">
      <h2>{placeTitle(answer)}</h2>
      <p class={place.length > 26 ? "value long" : "value"}>{place}</p>
      {pictureOf(answer, "center").degrees && (
        <div class="minor">
          <Action
            id="copy-place"
            label={t("center.copyPlace")}
            done={t("action.copied")}
            run={() => navigator.clipboard.writeText(`${y}, ${x}`)}
          />
        </div>
      )}
    </div>
  );
}

function Given({ answer }: { answer: Answer }): JSX.Element {
  const { value, refused } = useExtra("center", "given");
  return (
    <p>
      {howMany(pictureOf(answer, "center"))}{" "}
      <span id="given">{value ? bestGiven(value) : refused && say(refused)}</span>
    </p>
  );
}

function GravityRemark(): JSX.Element {
  const { value } = useExtra("center", "compare");
  return <p id="gravity">{value && gravityRemark(value)}</p>;
}

function Lead({ answer }: Result): JSX.Element {
  const drawing = pictureOf(answer, "center");
  const [isComparing, setComparing] = useState(false);
  const remark = isGravity(drawing) ? <GravityRemark /> : <Given answer={answer} />;
  return (
    <>
      {drawing.candidates ? (
        <div id="ranking">
          <Blocks blocks={ranking(answer)} />
        </div>
      ) : (
        remark
      )}
      <details id="compare" class="fold" onToggle={({ currentTarget }) => setComparing(currentTarget.open)}>
        <summary>{t("compare.title")}</summary>
        {isComparing && <Compare />}
      </details>
    </>
  );
}

const Proof = ({ answer }: Result): JSX.Element => (
  <div id="distances">
    <h3>{t("center.distances")}</h3>
    <Blocks blocks={description.solved(answer)} />
    <ForSpreadsheet by="rows" />
  </div>
);

export const center: View = {
  ...description,
  examples,
  contest,
  forms,
  newTable: { dataRows: "2-4", columns: "2,3" },
  formats: { contest: "form.contest", csv: "form.csv" },
  alsoWant: ({ metric }) => [metric === "squared" ? "compare" : "given"],
  usual: ({ terms }, { metric }) => (terms?.coordinates === "degrees" && !metric ? { metric: "euclid" } : undefined),
  isCompact: () => true,
  unitOf: weightUnit,
  sheets: [{ label: "center.distances", by: "rows" }],
  Question,
  Aside,
  Lead,
  Picture,
  Proof,
  WhatIf,
};
