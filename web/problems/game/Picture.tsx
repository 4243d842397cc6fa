import type { JSX } from "preact";
import type { Result } from "../../state/solving";
import { message, t } from "../../text/text";
import { pictureOf } from "../../ui/extras";
import { TableFigure } from "../../ui/figure/TableFigure";
import { namingOf, type Side, sayOf } from "../../ui/naming";
import { matrixOf, probability } from "./description";

export function Picture(result: Result): JSX.Element {
  const { answer } = result;
  const drawing = pictureOf(answer, "game");
  const describe = (side: Side, k: number): JSX.Element => {
    const { payoffs, best } = drawing[side];
    const args = {
      name: namingOf(answer)[side](k),
      p: probability(answer, side, k),
      payoff: payoffs?.[k] ?? "",
      value: answer.decimal,
    };
    return (
      <p>
        {sayOf(answer, message(`game.played.${side}`, args))}{" "}
        {payoffs && t(best?.[k] ? "game.atValue" : "game.worse", args)}
      </p>
    );
  };
  return (
    <TableFigure result={result} matrixOf={matrixOf} layout={drawing.layout}>
      {([i, j]) => (
        <>
          {describe("row", i)}
          {describe("col", j)}
        </>
      )}
    </TableFigure>
  );
}
