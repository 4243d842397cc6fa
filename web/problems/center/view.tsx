import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../../engine/saddle";
import type { Result } from "../../state/solving";
import { say, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { useExtra } from "../../ui/ask";
import { Blocks } from "../../ui/Blocks";
import { Action, CopyAction } from "../../ui/controls";
import { copyCells, csvOf, download } from "../../ui/deliver";
import { pictureOf } from "../../ui/extras";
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
  const place = bestPlace(answer);
  const { x, y } = centerOf(answer);
  const copyPlace = (): Promise<void> => navigator.clipboard.writeText(`${y}, ${x}`);
  return (
    <div id="center">
      <h2>{placeTitle(answer)}</h2>
      <p class={place.length > 26 ? "value long" : "value"}>
        {place.split(/(?<=[,:] )/).map((part, k) => (
          <span key={k}>{part}</span>
        ))}
      </p>
      {pictureOf(answer, "center").degrees && (
        <div class="minor">
          <CopyAction id="copy-place" label={t("center.copyPlace")} run={copyPlace} />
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

/** Each point's distance, with buttons that hand those to a spreadsheet. */
function Proof({ answer }: Result): JSX.Element {
  const app = useApp();
  const save = async (): Promise<void> => download("saddle-center.csv", await csvOf(app, { by: "rows" }));
  return (
    <div id="distances">
      <h3>{t("center.distances")}</h3>
      <Blocks blocks={description.solved(answer)} />
      <div class="row minor for-spreadsheet">
        <CopyAction id="copy-pairs" label={t("export.copyCells")} run={() => copyCells(app, { by: "rows" })} />
        <Action id="save-pairs" label={t("export.saveCells")} run={save} />
      </div>
    </div>
  );
}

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
  exportByRows: "center.distances",
  Question,
  Aside,
  Lead,
  Picture,
  Proof,
  WhatIf,
};
