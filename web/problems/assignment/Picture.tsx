import type { JSX } from "preact";
import type { Cell } from "../../engine/extras";
import type { Answer, AssignmentProof } from "../../engine/saddle";
import type { AssignmentCell, AssignmentPicture } from "../../engine/types";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { useExtra } from "../../ui/ask";
import { inequality } from "../../ui/description/potentials";
import { pictureOf } from "../../ui/extras";
import { TableFigure } from "../../ui/figure/TableFigure";
import { namingOf } from "../../ui/naming";
import { matrixOf } from "./description";

export function Picture(result: Result): JSX.Element {
  const { answer } = result;
  const drawing = pictureOf(answer, "assignment");
  return (
    <TableFigure result={result} matrixOf={matrixOf} layout={drawing.layout}>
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
  const potentials = [(drawing.row ?? proof.row)[i], (drawing.col ?? proof.col)[j]];
  return (
    <>
      <p>
        <strong>{`${names.row(i)} → ${names.col(j)}: `}</strong>
        {value === "" && t("assignment.forbidden")}
        {value && slack ? inequality(answer.sense, value, potentials, slack) : value}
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
