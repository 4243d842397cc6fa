import type { JSX } from "preact";
import type { Cell } from "../../engine/extras";
import type { Answer, AssignmentProof } from "../../engine/saddle";
import type { AssignmentCell, AssignmentPicture } from "../../engine/types";
import type { Result } from "../../state/solving";
import { figure, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { useExtra } from "../../ui/ask";
import type { Matrix } from "../../ui/description/matrix";
import { inequality, withoutProof } from "../../ui/description/potentials";
import { pictureOf } from "../../ui/extras";
import { TableFigure } from "../../ui/figure/TableFigure";
import { namingOf, pairName } from "../../ui/naming";
import { matrixOf } from "./description";

/** A contest's potentials are its answer. Anyone else's wait for the proof. */
const pictured = (answer: Answer): Matrix => (answer.contest ? matrixOf(answer) : withoutProof(matrixOf(answer)));

export function Picture(result: Result): JSX.Element {
  const { answer } = result;
  const drawing = pictureOf(answer, "assignment");
  return (
    <TableFigure result={result} matrixOf={pictured} layout={drawing.layout}>
      {(cell) => <Inspector answer={answer} drawing={drawing} cell={cell} />}
    </TableFigure>
  );
}

/** How the answer depends on one cell and, beside the proof, its inequality. */
function Inspector({ answer, drawing, cell }: { answer: Answer; drawing: AssignmentPicture; cell: Cell }): JSX.Element {
  const [i, j] = cell;
  const { heat } = drawing;
  const { value: report, refused } = useExtra("assignment", "cell", { cell }, heat.cells ? 40 : 250);
  const value = heat.cells?.[i * heat.cols + j] ?? (report && (report.value ?? ""));
  const slack = drawing.slack?.[i * heat.cols + j] ?? report?.slack;
  const isProving = useApp().panel.value === "proof" || answer.contest;
  const proof = answer.proof as AssignmentProof;
  const potentials = [(drawing.row ?? proof.row)[i], (drawing.col ?? proof.col)[j]];
  return (
    <>
      <p>
        <strong>{`${pairName(namingOf(answer), i, j)}: `}</strong>
        {value === "" && t("assignment.forbidden")}
        {value && slack && isProving ? inequality(answer.sense, value, potentials, slack) : figure(value ?? "")}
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
