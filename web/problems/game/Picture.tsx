import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Answer, Strategies } from "../../engine/saddle";
import type { GamePicture } from "../../engine/types";
import type { Result } from "../../state/solving";
import { language, t } from "../../text/text";
import { pictureOf } from "../../ui/ask";
import type { Margin } from "../../ui/figure/geometry";
import { type Markings, TableFigure } from "../../ui/figure/TableFigure";
import { namingOf } from "../../ui/naming";
import { Envelope } from "./Envelope";

/** A probability as its fraction if that is short, and else as its decimal. */
function probability(answer: Answer, side: "row" | "col", k: number): string {
  const strategies = answer.strategies as Strategies;
  const exact = strategies[side][k] ?? "";
  return exact.length <= 7 ? exact : (strategies[`${side}Decimal`][k] ?? "");
}

function markingsOf(answer: Answer, drawing: GamePicture): Markings {
  const margins = (side: "row" | "col"): Margin[] => {
    const { bars, payoffs, best } = drawing[side];
    return [
      { title: t("game.mix"), bars, texts: payoffs?.map((_, k) => probability(answer, side, k)) },
      { title: t("game.payoff"), texts: payoffs, strong: best },
    ];
  };
  return { right: margins("row"), bottom: margins("col"), chosen: drawing.saddles ?? [], struck: drawing.dominated };
}

/** The table with each player's mix along its edge, and what each strategy pays against the other's. */
export function Picture(result: Result): JSX.Element {
  const { answer } = result;
  const drawing = pictureOf(answer, "game");
  const markings = useMemo(() => markingsOf(answer, drawing), [answer, drawing, language.value]);
  const legend: [string, string][] = [["bar", t("game.legend.mix")]];
  if (drawing.row.payoffs) legend.push(["none", t("game.legend.payoff")]);
  if (drawing.saddles?.length) legend.push(["chosen", t("game.legend.saddle")]);
  if (drawing.dominated?.rows.length || drawing.dominated?.cols.length)
    legend.push(["struck", t("game.legend.dominated")]);
  const describe = (side: "row" | "col", k: number): JSX.Element => {
    const { payoffs, best } = drawing[side];
    const args = {
      name: namingOf(answer)[side](k),
      p: probability(answer, side, k),
      payoff: payoffs?.[k] ?? "",
      value: answer.decimal,
    };
    return (
      <p>
        {t(`game.played.${side}`, args)} {payoffs && t(best?.[k] ? "game.atValue" : "game.worse", args)}
      </p>
    );
  };
  return (
    <>
      <TableFigure
        result={result}
        heat={drawing.heat}
        layout={drawing.layout}
        markings={markings}
        label={t("game.picture")}
        legend={legend}
      >
        {([i, j]) => (
          <>
            {describe("row", i)}
            {describe("col", j)}
          </>
        )}
      </TableFigure>
      {drawing.envelope && <Envelope envelope={drawing.envelope} />}
    </>
  );
}
