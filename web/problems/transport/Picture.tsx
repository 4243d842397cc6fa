import type { JSX } from "preact";
import type { Cell } from "../../engine/extras";
import type { Answer } from "../../engine/saddle";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { useExtra } from "../../ui/ask";
import { inequality } from "../../ui/description/potentials";
import { pictureOf } from "../../ui/extras";
import { TableFigure } from "../../ui/figure/TableFigure";
import { namingOf } from "../../ui/naming";
import { matrixOf, wordGain } from "./description";
import { Flows } from "./Flows";

export function Picture(result: Result): JSX.Element {
  const { answer } = result;
  return (
    <>
      <Flows answer={answer} />
      <TableFigure result={result} matrixOf={matrixOf} layout={pictureOf(answer, "transport").layout}>
        {(cell) => <Inspector answer={answer} cell={cell} />}
      </TableFigure>
    </>
  );
}

/** One route's part in the proof, and what one more unit of its row or its column would be worth. */
function Inspector({ answer, cell }: { answer: Answer; cell: Cell }): JSX.Element {
  const [[i, j], names, { heat, row, col }] = [cell, namingOf(answer), pictureOf(answer, "transport")];
  const { value: report } = useExtra("transport", "cell", { cell }, heat.cells ? 40 : 250);
  const potentials = [row.potentials?.[i], col.potentials?.[j]];
  const sent = answer.flows?.find((flow) => flow.row === i && flow.col === j);
  const { value = "", slack } = report ?? {};
  return (
    <>
      <p>
        <strong>{`${names.row(i)} → ${names.col(j)}: `}</strong>
        {sent && `${t("transport.carries", { amount: sent.amount })} `}
        {!report && "…"}
        {slack ? inequality(answer.sense, value, potentials, slack) : report && (value || t("assignment.forbidden"))}
      </p>
      {report && (
        <p>
          {!answer.ranks && `${t("transport.oneMore", { name: names.row(i), gain: wordGain(report.row) })} `}
          {t("transport.oneMore", { name: names.col(j), gain: wordGain(report.col) })}
        </p>
      )}
    </>
  );
}
