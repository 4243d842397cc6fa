import type { JSX } from "preact";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { pictureOf } from "../../ui/extras";
import { TableFigure } from "../../ui/figure/TableFigure";
import { matrixOf } from "./description";

export function Picture(result: Result): JSX.Element {
  const { players, strategies, edges, layout } = pictureOf(result.answer, "bimatrix");
  const describe = (side: 0 | 1, k: number): JSX.Element | undefined => {
    if (!edges) return undefined;
    const { mix = [], payoffs = [], best = [] } = edges[side];
    const args = {
      player: players[side],
      name: strategies[side][k] ?? "",
      p: mix[k] ?? "",
      payoff: payoffs[k] ?? "",
      best: payoffs[best.indexOf(true)] ?? "",
    };
    return <p>{t(best[k] ? "bimatrix.best" : "bimatrix.worse", args)}</p>;
  };
  return (
    <TableFigure result={result} matrixOf={matrixOf} layout={layout}>
      {([i, j]) => (
        <>
          {describe(0, i)}
          {describe(1, j)}
        </>
      )}
    </TableFigure>
  );
}
