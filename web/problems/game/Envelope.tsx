import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import type { GameEnvelope } from "../../engine/types";
import { t } from "../../text/text";
import { clip, longest, useWidth } from "../../ui/figure/drawing";

const HEIGHT = 250;
/** With more lines than this, their names would not fit. */
const MOST_NAMES = 12;

/** The classic graph of a player with two strategies: one line for each of the opponent's. */
export function Envelope({ envelope }: { envelope: GameEnvelope }): JSX.Element {
  const { side, ends, lines, corners, best, at, value } = envelope;
  const [box, room] = useWidth();
  const width = Math.min(room || 320, 560);
  const names = lines.length <= MOST_NAMES ? envelope.names.map((name) => clip(name, 10)) : [];
  const y = scaleLinear([Math.min(...lines.flat()), Math.max(...lines.flat())], [HEIGHT - 44, 14]).nice(5);
  const format = (tick: number): string => String(Number(tick.toPrecision(6)));
  const x = scaleLinear([0, 1], [longest(y.ticks(5).map(format)) * 7 + 14, width - longest(names) * 7 - 14]);

  // The names stand at the lines' right ends, pushed apart where they would overlap.
  let below = -Infinity;
  const labels = names
    .map((name, k) => ({ name, y: y(lines[k]?.[1] ?? 0) }))
    .sort((a, b) => a.y - b.y)
    .map((label) => {
      below = Math.max(label.y, below + 13);
      return { ...label, y: below };
    });
  const caption = t(`envelope.${side}`, { name: ends[1], at, value });
  return (
    <div ref={box} class="figure envelope">
      <svg width={width} height={Math.max(HEIGHT, below + 10)} role="img" aria-label={caption}>
        <g class="labels">
          {y.ticks(5).map((tick) => (
            <g key={tick}>
              <path class="grid" d={`M${x(0)} ${y(tick)}H${x(1)}`} />
              <text x={x(0) - 7} y={y(tick)} text-anchor="end">
                {format(tick)}
              </text>
            </g>
          ))}
          {labels.map((label, k) => (
            <text key={k} x={x(1) + 7} y={label.y}>
              {label.name}
            </text>
          ))}
          <text x={x(0)} y={HEIGHT - 12}>
            {t("envelope.only", { name: clip(ends[0], 14) })}
          </text>
          <text x={x(1)} y={HEIGHT - 12} text-anchor="end">
            {t("envelope.only", { name: clip(ends[1], 14) })}
          </text>
        </g>
        <path
          class="line"
          d={`M${x(0)} 14V${HEIGHT - 44}M${x(1)} 14V${HEIGHT - 44}${lines.map(([a, b]) => `M${x(0)} ${y(a)}L${x(1)} ${y(b)}`).join("")}`}
        />
        <path class="hull" d={`M${corners.map(([p, height]) => `${x(p)} ${y(height)}`).join("L")}`} />
        <path class="guide" d={`M${x(0)} ${y(best[1])}H${x(best[0])}V${HEIGHT - 42}`} />
        <circle class="best" cx={x(best[0])} cy={y(best[1])} r={5} />
        <text class="strong" x={x(best[0])} y={HEIGHT - 31} text-anchor="middle">
          {at}
        </text>
      </svg>
      <p class="legend">{caption}</p>
    </div>
  );
}
