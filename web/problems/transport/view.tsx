import type { JSX } from "preact";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import { Blocks } from "../../ui/Blocks";
import { Select } from "../../ui/controls";
import { pictureOf } from "../../ui/extras";
import { lazy } from "../../ui/lazy";
import { nounOf, type Side } from "../../ui/naming";
import type { View } from "../../ui/view";
import { description, detailsOf, hasBands, hasSeveral, planOf, ranksOf, vocabularyOf } from "./description";
import { examples, forms } from "./examples";
import { carry } from "./keeping";
import { Picture, Proof } from "./Picture";
import { Question } from "./Question";
import { Roster } from "./Roster";

const WhatIf = lazy(async () => (await import("./WhatIf")).WhatIf);

/** The roster or the shipments, by either side. */
function Lead({ answer }: Result): JSX.Element {
  const { workspace } = useApp();
  const by = (side: Side): string => {
    const title = nounOf(answer, side);
    return title ? t("transport.byTitle", { title }) : t(`transport.${vocabularyOf(answer)}.by.${side}`);
  };
  const controls = (
    <Select
      id="by"
      label={t("transport.lead")}
      value={workspace.doc.value.options.by ?? "rows"}
      options={[
        ["rows", by("row")],
        ["columns", by("col")],
        ["table", t("transport.by.table")],
      ]}
      choose={(name) => workspace.setOptions({ by: name === "rows" ? "" : name })}
    />
  );
  return (
    <div id="plan" class={answer.ranks && !pictureOf(answer, "transport").words ? "ranked" : ""}>
      {answer.loads?.roster ? (
        <Roster answer={answer} controls={controls} />
      ) : (
        <>
          <div class="minor">{controls}</div>
          <Blocks blocks={planOf(answer)} />
        </>
      )}
    </div>
  );
}

function StepChoices(): JSX.Element {
  const { workspace } = useApp();
  return (
    <Select
      id="start"
      label={t("transport.start")}
      value={workspace.doc.value.options.start ?? "northwest"}
      options={(["northwest", "cheapest", "vogel"] as const).map((name) => [name, t(`transport.start.${name}`)])}
      choose={(start) => workspace.setOptions({ start })}
    />
  );
}

export const transport: View = {
  ...description,
  examples,
  forms,
  newTable: { dataRows: "2-3", dataCols: "2-4", mostRows: "4", mostCols: "5" },
  formats: {},
  carry,
  alsoWant: () => ["alternative"],
  needsDirection(answer) {
    const { heat, words } = pictureOf(answer, "transport");
    return !answer.ranks && !words && heat.low !== heat.high;
  },
  inWords(answer) {
    const { moved = "", required = "" } = pictureOf(answer, "transport").partial ?? {};
    if (answer.value !== "infeasible") return answer.ranks && { title: t("ranks.title"), text: ranksOf(answer) };
    const text = moved === required ? t("answer.placedAll", { moved }) : t("answer.placed", { moved, required });
    return { title: t("answer.partial"), text };
  },
  isCompact(answer) {
    const by = answer.terms?.by;
    const isDetailed = detailsOf(answer, "row").length + detailsOf(answer, "col").length > 0;
    const isInBlocks = by === "columns" && answer.loads?.roster;
    const isWide = by === "table" || isDetailed || isInBlocks || hasSeveral(answer, by === "columns" ? "col" : "row");
    if (isWide) return false;
    return hasBands(answer) || pictureOf(answer, "transport").heat.cols <= 5;
  },
  Question,
  Proof,
  StepChoices,
  Lead,
  Picture,
  WhatIf,
};
