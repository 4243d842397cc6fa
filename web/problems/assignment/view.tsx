import type { JSX } from "preact";
import type { Answer } from "../../engine/saddle";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import { useExtra } from "../../ui/ask";
import { Action } from "../../ui/controls";
import { copyCells } from "../../ui/deliver";
import { Listing } from "../../ui/Listing";
import { namingOf } from "../../ui/naming";
import type { View } from "../../ui/view";
import { examples } from "./examples";
import { Picture } from "./Picture";
import { pairRows, WhatIf } from "./WhatIf";

function summary(answer: Answer): string[][] {
  const [names, { rows = [], cols = [] } = {}] = [namingOf(answer), answer.unmatched];
  const unpaired = t("assignment.unpaired");
  return [
    ...pairRows(answer, answer.pairs ?? []),
    ...rows.map((i) => [names.row(i), unpaired, ""]),
    ...cols.map((j) => [unpaired, names.col(j), ""]),
  ];
}

/** Who gets what, and who is left over. */
function Lead({ request, answer }: Result): JSX.Element {
  const { solving } = useApp();
  const names = namingOf(answer);
  const leftOver = (lines: number[] = [], name: (line: number) => string): string =>
    lines.slice(0, 60).map(name).join(", ") + (lines.length > 60 ? ", …" : "");
  const [rows, cols] = [leftOver(answer.unmatched?.rows, names.row), leftOver(answer.unmatched?.cols, names.col)];
  return (
    <div id="pairs">
      {answer.pairs?.length ? <Listing rows={pairRows(answer, answer.pairs)} label={t("assignment.lead")} /> : null}
      {rows && <p>{t("assignment.leftRows", { names: rows })}</p>}
      {cols && <p>{t("assignment.leftCols", { names: cols })}</p>}
      <Action
        id="copy-pairs"
        label={t("assignment.copyPairs")}
        done={t("action.copied")}
        disabled={solving.state.value !== "solved"}
        run={() => copyCells(solving, request)}
      />
    </div>
  );
}

/** Until the user picks a direction, the smallest total stands beside the largest. */
function Aside({ request, answer }: Result): JSX.Element | null {
  return request.sense || answer.contest || answer.value === "infeasible" ? null : <Smallest />;
}

function Smallest(): JSX.Element {
  const { workspace } = useApp();
  const { value } = useExtra("assignment", "opposite");
  return (
    <div id="opposite">
      <h2>{t("assignment.value.min")}</h2>
      <p class="value">
        {value?.decimal ?? "…"}{" "}
        <button type="button" class="link" onClick={() => workspace.setOptions({ sense: "min" })}>
          {t("assignment.showSmallest")}
        </button>
      </p>
    </div>
  );
}

export const assignment: View = {
  examples,
  choice: {
    option: "sense",
    labels: { max: "assignment.choice.max", min: "assignment.choice.min" },
    current: (answer) => answer.sense,
  },
  formats: { contest: "form.contest", csv: "form.csv", "library-checker": "form.library-checker" },
  answerForms: {
    contest: { label: "assignment.as.contest", hint: "assignment.hint.contest" },
    pairs: { label: "assignment.as.pairs", hint: "assignment.hint.pairs" },
    "library-checker": { label: "assignment.as.library-checker", hint: "assignment.hint.library-checker" },
  },
  practiceSizes: [3, 3, 2, 3, 4],
  alsoWant: ({ sense }) => (sense ? [] : ["opposite"]),
  valueTitle: ({ sense = "max" }) => `assignment.value.${sense}`,
  Aside,
  Lead,
  Picture,
  WhatIf,
  summary,
};
