import type { JSX } from "preact";
import type { Result } from "../../state/solving";
import { say, t } from "../../text/text";
import { useExtra } from "../../ui/ask";
import { Blocks } from "../../ui/Blocks";
import { pictureOf } from "../../ui/extras";
import { ForSpreadsheet } from "../../ui/ForSpreadsheet";
import { lazy } from "../../ui/lazy";
import type { View } from "../../ui/view";
import { description } from "./description";
import { contest, examples, forms } from "./examples";
import { Picture } from "./Picture";
import { Question } from "./Question";
import { bestGiven, centerOf, howMany, placeTitle, written } from "./words";

const WhatIf = lazy(async () => (await import("./WhatIf")).WhatIf);

function Aside({ answer }: Result): JSX.Element {
  const place = written(pictureOf(answer, "center"), centerOf(answer));
  return (
    <div id="center">
      <h2>{placeTitle(answer)}</h2>
      <p class={place.length > 26 ? "value long" : "value"}>{place}</p>
    </div>
  );
}

function Lead({ answer }: Result): JSX.Element {
  const { value, refused } = useExtra("center", "given");
  return (
    <p>
      {howMany(pictureOf(answer, "center"))}{" "}
      <span id="given">{value ? bestGiven(value) : refused && say(refused)}</span>
    </p>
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
  alsoWant: () => ["given"],
  isCompact: () => true,
  Question,
  Aside,
  Lead,
  Picture,
  Proof,
  WhatIf,
};
