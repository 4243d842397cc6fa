/** The layers of the centre's picture. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { XY } from "../../engine/extras";
import type { CenterPicture } from "../../engine/types";
import { figure } from "../../text/text";
import { raster } from "../../ui/figure/drawing";
import { clip } from "../../ui/figure/measures";
import { diamond, dotRadii, halfWidthOf, labelled, labelPlacer, pullsOf } from "./geometry";
import type { Viewport } from "./viewport";
import { wrapped } from "./words";

interface Props {
  drawing: CenterPicture;
  view: Viewport;
}

const at = ({ x, y }: Viewport, point: XY): string => `${x(point[0]).toFixed(1)} ${y(point[1]).toFixed(1)}`;

/** A path that shows a dot at each point when it is stroked with a cap. */
const dots = (view: Viewport, points: XY[]): string => points.map((point) => `M${at(view, point)}h0.01`).join("");

const cross = (view: Viewport, point: XY): string => `M${at(view, point)}m-5 -5l10 10m0 -10l-10 10`;

export const through = (view: Viewport, points: XY[]): string => `M${points.map((point) => at(view, point)).join("L")}`;

export function Grid({ drawing, view }: Props): JSX.Element {
  const { x, y, width, height, unit } = view;
  const whole = drawing.count !== undefined;
  const label = (tick: number): string =>
    figure(Math.abs(tick) >= 1e6 ? tick.toExponential().replace("+", "") : String(tick));
  const ticks = (scale: typeof x, count: number): number[] =>
    scale.ticks(count).filter((tick) => !whole || Number.isInteger(tick));
  const [xs, ys] = [ticks(x, width / 90), ticks(y, height / 60)];
  // On the grid, every line is drawn once there is room: a cell is where two cross.
  const [across, down] = whole && unit >= 12 ? [ticks(x, (2 * width) / unit), ticks(y, (2 * height) / unit)] : [xs, ys];
  const rules = [...across.map((tick) => `M${x(tick)} 0V${height}`), ...down.map((tick) => `M0 ${y(tick)}H${width}`)];
  // A label at the picture's edge would be cut off, or run into those of the other axis.
  const labelledXs = xs.filter((tick) => x(tick) > 44 && x(tick) < width - 20);
  const labelledYs = ys.filter((tick) => y(tick) > 8 && y(tick) < height - 22);
  return (
    <g class="labels small">
      <path class="grid" d={rules.join("")} />
      {labelledXs.map((tick) => (
        <text key={`x ${tick}`} class="halo" x={x(tick)} y={height - 9} text-anchor="middle">
          {label(wrapped(drawing, [tick, 0])[0])}
        </text>
      ))}
      {labelledYs.map((tick) => (
        <text key={`y ${tick}`} class="halo" x={5} y={y(tick)}>
          {label(tick)}
        </text>
      ))}
    </g>
  );
}

export function Density({ drawing: { density }, view: { x, y } }: Props): JSX.Element | null {
  const image = useMemo(() => {
    if (!density) return "";
    const { side, counts } = density;
    const most = counts.reduce((a, b) => Math.max(a, b));
    const ink = (count = 0): number => count && 0.2 + 0.6 * Math.sqrt(count / most);
    return raster(side, side, (column, row) => ink(counts[(side - 1 - row) * side + column]));
  }, [density]);
  if (!density) return null;
  const [left, bottom, right, top] = density.view;
  const box = { x: x(left), y: y(top), width: x(right) - x(left), height: y(bottom) - y(top) };
  return <image class="raster" href={image} preserveAspectRatio="none" {...box} />;
}

/** The points, with one path for each size of dot. */
export function Points({ drawing, view }: Props): JSX.Element {
  const { points = [], weights } = drawing;
  if (!weights) return <path class={points.length > 100 ? "points many" : "points"} d={dots(view, points)} />;
  const radii = dotRadii(drawing);
  const ofSize = (radius: number): XY[] => points.filter((_, k) => radii[k] === radius);
  return (
    <g>
      {[...new Set(radii)].map((radius) => (
        <path key={radius} class="points weighted" style={{ strokeWidth: 2 * radius }} d={dots(view, ofSize(radius))} />
      ))}
    </g>
  );
}

/** The two median lines of a total, with the weight on either side of each. */
export function Medians({ drawing: { center, sides, medians }, view }: Props): JSX.Element | null {
  const { x, y, width, height } = view;
  if (!sides) return null;
  const [[left, right], [below, above]] = sides;
  const straight = `M${x(center[0])} 0V${height}M0 ${y(center[1])}H${width}`;
  // The weights stand where the lines leave the picture.
  const top = x(medians?.[0]?.findLast(([, up]) => y(up) > 0)?.[0] ?? center[0]);
  const side = y(medians?.[1]?.findLast(([across]) => x(across) < width)?.[1] ?? center[1]);
  const labels = [
    [`← ${left}`, top - 6, 12, "end"],
    [`${right} →`, top + 6, 12, "start"],
    [`${above} ↑`, width - 6, side - 11, "end"],
    [`${below} ↓`, width - 6, side + 12, "end"],
  ] as const;
  return (
    <g id="medians" class="labels">
      <path class="median" d={medians?.map((line) => through(view, line)).join("") ?? straight} />
      {labels.map(([text, across, down, anchor]) => (
        <text key={text} class="halo side" x={across} y={down} text-anchor={anchor}>
          {text}
        </text>
      ))}
    </g>
  );
}

/** The circle or the diamonds, every optimal centre, and the plane's optimum where parity keeps it off the grid. */
export function Proof({ drawing, view }: Props): JSX.Element {
  const { radius, optima, cells, outlines = [], planeOptimum } = drawing;
  return (
    <g>
      {outlines.map((outline, k) => (
        <path key={k} class="diamond" d={through(view, outline)} />
      ))}
      {planeOptimum && <path class="guide" d={through(view, diamond(planeOptimum, radius - 1))} />}
      {planeOptimum && <path class="plane-optimum" d={cross(view, planeOptimum)} />}
      {cells ? (
        <path class="optimal" d={dots(view, cells)} />
      ) : (
        <path class="optimal region" d={`${through(view, optima)}z`} />
      )}
    </g>
  );
}

/** The pulls that balance at the centre of a straight total. */
export function Pulls({ drawing, view }: Props): JSX.Element {
  const [x, y] = [view.x(drawing.center[0]), view.y(drawing.center[1])];
  const longest = Math.abs(view.y.invert(0) - view.y.invert(70));
  const arrows = pullsOf(drawing, longest).map(([u, v]) => {
    const [dx, dy] = [view.x(u) - x, view.y(v) - y];
    const head = Math.min(0.5, 6 / Math.hypot(dx, dy));
    const back: XY = [-head * dx, -head * dy];
    const aside: XY = [head * dy * 0.5, -head * dx * 0.5];
    return `M${x} ${y}l${dx} ${dy}m${back[0] + aside[0]} ${back[1] + aside[1]}L${x + dx} ${y + dy}l${back[0] - aside[0]} ${back[1] - aside[1]}`;
  });
  return (
    <g id="pulls">
      <path class="guide" d={drawing.points?.map((point) => through(view, [drawing.center, point])).join("")} />
      <path class="pull" d={arrows.join("")} />
    </g>
  );
}

/** The candidates, and the best place anywhere. */
export function Candidates({ drawing: { candidates = [], anywhere }, view }: Props): JSX.Element {
  return (
    <g>
      <path class="candidate" d={candidates.map((one) => `M${at(view, one.at)}m-7 -7h14v14h-14z`).join("")} />
      {anywhere && <path class="plane-optimum" d={cross(view, anywhere)} />}
    </g>
  );
}

/** The names of the points, and the places of the witnesses. One that has no room is left out, until the view is zoomed. */
export function Names({ drawing, view: { x, y, width, height } }: Props): JSX.Element {
  const labels = labelled(drawing);
  const marks = [drawing.center, ...labels.map((one) => one.at)];
  const [gap, place] = [drawing.weights ? 21 : 17, labelPlacer(marks.map(([u, v]) => [x(u), y(v)]))];
  return (
    <g class="labels">
      {labels.map(({ at: [px, py], label }, k) => {
        const text = clip(label, 28);
        const u = x(px);
        const v = y(py);
        const half = halfWidthOf(text);
        const across = u >= 0 && u <= width ? Math.max(half, Math.min(width - half, u)) : u;
        const outward = py < drawing.center[1] ? gap : -gap;
        const beside = [u + half + gap - 6, u - half - gap + 6].filter(
          (middle) => middle > half && middle < width - half,
        );
        const middles = [
          ...[v + outward, v - outward].map((down): XY => [across, down]),
          ...beside.map((middle): XY => [middle, v]),
        ];
        const inView = middles.filter(([, down]) => down > 6 && down < height - 6);
        const middle = place(text, inView);
        return (
          middle && (
            <text key={k} class="halo name" x={middle[0]} y={middle[1]} text-anchor="middle">
              {text}
            </text>
          )
        );
      })}
    </g>
  );
}
