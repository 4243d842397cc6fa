import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../../engine/extras";
import type { Answer, AssignmentProof } from "../../engine/saddle";
import type { AssignmentCell, AssignmentPicture } from "../../engine/types";
import type { Result } from "../../state/solving";
import { language, t } from "../../text/text";
import { pictureOf, useExtra } from "../../ui/ask";
import { indices } from "../../ui/figure/drawing";
import { type Markings, TableFigure } from "../../ui/figure/TableFigure";
import { namingOf } from "../../ui/naming";

function markingsOf(answer: Answer, { heat, row, col, slack = [] }: AssignmentPicture): Markings {
  const chosen = (answer.pairs ?? []).map(({ row, col }): Cell => [row, col]);
  const taken = new Set(chosen.map(([i, j]) => i * heat.cols + j));
  const tight = indices(slack.length).filter((k) => slack[k] === "0" && !taken.has(k));
  const [rowTitle, colTitle] = answer.contest ? ["BR", "BC"] : [t("assignment.potential"), t("assignment.potential")];
  return {
    right: [{ title: rowTitle, texts: row }],
    bottom: col ? [{ title: colTitle, texts: col }] : [],
    chosen,
    tight: tight.map((k) => [Math.floor(k / heat.cols), k % heat.cols]),
    banded: (answer.proof as AssignmentProof).crowd,
  };
}

/** The table with the chosen cells marked and the potentials in the margins. */
export function Picture(result: Result): JSX.Element {
  const { answer } = result;
  const drawing = pictureOf(answer, "assignment");
  const markings = useMemo(() => markingsOf(answer, drawing), [answer, drawing, language.value]);
  const legend: [string, string][] = [["chosen", t("assignment.chosen")]];
  if (markings.tight?.length) legend.push(["tight", t("assignment.tight")]);
  if (markings.banded) legend.push(["band", t("assignment.crowd")]);
  return (
    <TableFigure
      result={result}
      heat={drawing.heat}
      layout={drawing.layout}
      markings={markings}
      label={t("assignment.picture")}
      legend={legend}
    >
      {(cell) => <Inspector answer={answer} drawing={drawing} cell={cell} />}
    </TableFigure>
  );
}

/** One cell's inequality, and how the answer depends on it. */
function Inspector({ answer, drawing, cell }: { answer: Answer; drawing: AssignmentPicture; cell: Cell }): JSX.Element {
  const [[i, j], names, { heat }] = [cell, namingOf(answer), drawing];
  const { value: report, refused } = useExtra("assignment", "cell", { cell }, heat.cells ? 40 : 250);
  const value = heat.cells?.[i * heat.cols + j] ?? (report && (report.value ?? ""));
  const slack = drawing.slack?.[i * heat.cols + j] ?? report?.slack;
  const proof = answer.proof as AssignmentProof;
  const [u = "", v = ""] = [(drawing.row ?? proof.row)[i], (drawing.col ?? proof.col)[j]];
  const relation = slack === "0" ? "=" : answer.sense === "min" ? ">" : "<";
  return (
    <>
      <p>
        <strong>{`${names.row(i)} → ${names.col(j)}: `}</strong>
        {value === "" && t("assignment.forbidden")}
        {value && slack
          ? t("assignment.inequality", { value, relation, u, v: v.includes("-") ? `(${v})` : v, slack })
          : value}
        {value === undefined && !refused && "…"}
      </p>
      {report?.value && <p>{consequences(report)}</p>}
    </>
  );
}

function consequences({ chosen, from, to, instead }: AssignmentCell): string {
  if (!instead) return t(chosen ? "cell.indispensable" : "cell.impossible");
  const range = to === undefined ? t("cell.atLeast", { bound: from ?? "" }) : t("cell.atMost", { bound: to });
  return `${range} ${t(chosen ? "cell.forbid" : "cell.force", { loss: instead.loss, total: instead.decimal })}`;
}
