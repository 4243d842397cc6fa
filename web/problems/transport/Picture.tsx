import type { JSX } from "preact";
import type { Cell } from "../../engine/extras";
import type { Answer } from "../../engine/saddle";
import type { Result } from "../../state/solving";
import { figure, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { useExtra } from "../../ui/ask";
import { Blocks } from "../../ui/Blocks";
import type { Matrix } from "../../ui/description/matrix";
import { inequality, withoutProof } from "../../ui/description/potentials";
import { pictureOf } from "../../ui/extras";
import { TableFigure } from "../../ui/figure/TableFigure";
import { namingOf, pairName } from "../../ui/naming";
import { description, hasBands, matrixOf, wordGain } from "./description";
import { Flows } from "./Flows";

const pictured = (answer: Answer): Matrix => withoutProof(matrixOf(answer));

const tableOf = (result: Result, drawn: typeof matrixOf): JSX.Element => (
  <TableFigure result={result} matrixOf={drawn} layout={pictureOf(result.answer, "transport").layout}>
    {(cell) => <Inspector answer={result.answer} cell={cell} />}
  </TableFigure>
);

export const Picture = (result: Result): JSX.Element =>
  hasBands(result.answer) ? <Flows answer={result.answer} /> : tableOf(result, pictured);

/** The table with its potentials: drawn, unless the picture is that table already. */
export const Proof = (result: Result): JSX.Element =>
  hasBands(result.answer) ? tableOf(result, matrixOf) : <Blocks blocks={description.solved(result.answer)} />;

/** One route's part in the proof, and what one more unit of its row or its column would be worth. */
function Inspector({ answer, cell }: { answer: Answer; cell: Cell }): JSX.Element {
  const [i, j] = cell;
  const names = namingOf(answer);
  const { heat, row, col } = pictureOf(answer, "transport");
  const { value: report } = useExtra("transport", "cell", { cell }, heat.cells ? 40 : 250);
  const potentials = [row.potentials?.[i], col.potentials?.[j]];
  const isProving = useApp().panel.value === "proof";
  const sent = answer.flows?.find((flow) => flow.row === i && flow.col === j);
  const { value = "", slack } = report ?? {};
  return (
    <>
      <p>
        <strong>{`${pairName(names, i, j)}: `}</strong>
        {sent && `${t("transport.carries", { amount: sent.amount })} `}
        {!report && "…"}
        {slack && isProving
          ? inequality(answer.sense, value, potentials, slack)
          : report && (figure(value) || t("assignment.forbidden"))}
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
