import type { JSX } from "preact";
import type { Answer } from "../../engine/saddle";
import { figure, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { pictureOf } from "../../ui/extras";
import { useWidth } from "../../ui/figure/drawing";
import { clip, longest } from "../../ui/figure/measures";
import { namingOf, pairName, type Side } from "../../ui/naming";
import { loadsOf, usedOf } from "./description";

/** In pixels: the height that a row or column takes, the height of its bar, and the width of a letter. */
const [PITCH, BAR, LETTER] = [44, 30, 7];

/** The flows as bands from the rows to the columns. The bar of each is filled as far as its amount is used. */
export function Flows({ answer }: { answer: Answer }): JSX.Element {
  const [box, room] = useWidth();
  const [drawing, names] = [pictureOf(answer, "transport"), namingOf(answer)];
  const width = Math.min(room || 320, 560);
  const height = Math.max(drawing.heat.rows, drawing.heat.cols) * PITCH;
  const labels = (side: Side): string[][] =>
    loadsOf(answer, side).map((load, k) => [clip(names[side](k), width < 420 ? 10 : 18), usedOf(load)]);
  const x = {
    row: longest(labels("row").flat()) * LETTER + 18,
    col: width - longest(labels("col").flat()) * LETTER - 18,
  };
  const y = (side: Side, k: number): number => ((k + 0.5) * height) / loadsOf(answer, side).length;
  const middle = (x.row + x.col) / 2;
  const route = (row: number, col: number): string =>
    `M${x.row} ${y("row", row)}C${middle} ${y("row", row)} ${middle} ${y("col", col)} ${x.col} ${y("col", col)}`;
  const wrong = useApp().verdict.value?.cells?.filter(([row, col]) => row >= 0 && col >= 0) ?? [];
  return (
    <div ref={box} class="figure flows">
      <svg
        width={width}
        height={height}
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={t("transport.flows")}
      >
        {answer.flows?.map(({ row, col, amount }, k) => (
          <path key={k} class="flow" stroke-width={1.5 + 18 * (drawing.shares[k] ?? 0)} d={route(row, col)}>
            <title>{`${pairName(names, row, col)}: ${figure(amount)}`}</title>
          </path>
        ))}
        <path class="wrong" d={wrong.map(([row, col]) => route(row, col)).join("")} />
        {(["row", "col"] as const).map((side) => {
          const [left, text] = side === "row" ? [x.row - 9, x.row - 14] : [x.col, x.col + 14];
          return labels(side).map(([name, used], k) => (
            <g key={side + k} class="labels" text-anchor={side === "row" ? "end" : "start"}>
              <path class="line" d={`M${left} ${y(side, k) + BAR / 2}v${-BAR}h9v${BAR}z`} />
              <path
                class="bar solid"
                d={`M${left} ${y(side, k) + BAR / 2}h9v${-BAR * (drawing[side].used[k] ?? 0)}h-9z`}
              />
              <text class="name" x={text} y={y(side, k) - 7}>
                {name}
              </text>
              <text x={text} y={y(side, k) + 8}>
                {used}
              </text>
            </g>
          ));
        })}
      </svg>
    </div>
  );
}
