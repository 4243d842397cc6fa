import type { JSX } from "preact";
import type { Graph } from "../description/blocks";
import { plot, WIDEST } from "../description/plot";
import { printing } from "../printing";
import { useWidth } from "./drawing";

export function GraphFigure({ graph }: { graph: Graph }): JSX.Element {
  const [box, room] = useWidth();
  const { width, height, lines, dots, labels } = plot(graph, printing.value ? WIDEST : Math.min(room || 320, WIDEST));
  return (
    <div ref={box} class="figure graph">
      <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} role="img" aria-label={graph.label}>
        {lines.map(({ pen, points }, k) => (
          <path key={k} class={pen} d={`M${points.join("L")}`} />
        ))}
        {dots.map(({ pen, at: [x, y], radius }, k) => (
          <circle key={k} class={pen} cx={x} cy={y} r={radius} />
        ))}
        <g class="labels">
          {labels.map(({ text, at: [x, y], anchor, strong }, k) => (
            <text key={k} class={strong ? "strong name" : ""} x={x} y={y} text-anchor={anchor}>
              {text}
            </text>
          ))}
        </g>
      </svg>
    </div>
  );
}
