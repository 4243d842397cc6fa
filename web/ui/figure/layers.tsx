/** The layers of a table's picture. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../../engine/extras";
import type { Lines } from "../../engine/saddle";
import type { Heat, Range } from "../../engine/types";
import { raster } from "./drawing";
import type { Axis, Geometry, Strip } from "./geometry";

const middle = (axis: Axis, k: number): number => axis.start + (k + 0.5) * axis.pitch;

/** Returns the outline of each cell, drawn in by `inset` pixels but at least `least` across. -1 stands for a whole row or column. */
export function outlines({ rows, cols }: Geometry, cells: Cell[], inset: number, least = 0): string {
  const extent = (axis: Axis, k: number): [number, number] => {
    const size = Math.max(least, (k < 0 ? axis.end - axis.start : axis.pitch) - 2 * inset);
    return [(k < 0 ? (axis.start + axis.end) / 2 : middle(axis, k)) - size / 2, size];
  };
  const outline = ([i, j]: Cell): string => {
    const [[y, height], [x, width]] = [extent(rows, i), extent(cols, j)];
    return `M${x.toFixed(1)} ${y.toFixed(1)}h${width.toFixed(1)}v${height.toFixed(1)}h${(-width).toFixed(1)}z`;
  };
  return cells.map(outline).join("");
}

export function Shades({ heat, geometry }: { heat: Heat; geometry: Geometry }): JSX.Element {
  const { rows, cols, numbers } = geometry;
  const ink = (shade = 0): number => (shade < 0 ? -1 : 0.05 + shade * (numbers ? 0.004 : 0.007));
  const image = useMemo(
    () => (numbers ? "" : raster(heat.blockCols, heat.blockRows, (x, y) => ink(heat.shades[y * heat.blockCols + x]))),
    [heat, numbers],
  );
  if (!numbers) {
    const box = { x: cols.start, y: rows.start, width: cols.end - cols.start, height: rows.end - rows.start };
    return <image class="raster" href={image} preserveAspectRatio="none" {...box} />;
  }
  return (
    <g>
      {heat.shades.map((shade, k) => (
        <path
          key={k}
          class={shade < 0 ? "forbidden" : "shade"}
          d={outlines(geometry, [[Math.floor(k / heat.cols), k % heat.cols]], 0.5)}
          fill-opacity={shade < 0 ? 1 : ink(shade)}
        />
      ))}
    </g>
  );
}

export function Numbers({ heat, geometry, chosen }: { heat: Heat; geometry: Geometry; chosen: Cell[] }): JSX.Element {
  const strong = new Set(chosen.map(([i, j]) => i * heat.cols + j));
  return (
    <g text-anchor="middle">
      {heat.cells?.map((text, k) => (
        <text
          key={k}
          class={strong.has(k) ? "strong" : text ? "" : "faint"}
          x={middle(geometry.cols, k % heat.cols)}
          y={middle(geometry.rows, Math.floor(k / heat.cols))}
        >
          {text || "×"}
        </text>
      ))}
    </g>
  );
}

interface NamesProps {
  geometry: Geometry;
  banded: Lines | undefined;
}

/** What stands left of the table: the names of the rows, and of the margins under them. */
export function RowNames({ geometry: { rows, cols, bottom, numbers }, banded }: NamesProps): JSX.Element {
  return (
    <g class={numbers ? "labels" : "labels small"}>
      {rows.labels.map(([i, text]) => (
        <text
          key={i}
          class={banded?.rows.includes(i) ? "banded" : ""}
          x={cols.start - 7}
          y={middle(rows, i)}
          text-anchor="end"
        >
          {text}
        </text>
      ))}
      {bottom.map(({ title, at }) => (
        <text key={title} class="title" x={cols.start - 7} y={at + 10} text-anchor="end">
          {title}
        </text>
      ))}
    </g>
  );
}

export function ColumnNames({ geometry: { rows, cols, turn, numbers }, banded }: NamesProps): JSX.Element {
  return (
    <g class={numbers ? "labels" : "labels small"}>
      {cols.labels.map(([j, text]) => (
        <text
          key={j}
          class={banded?.cols.includes(j) ? "banded" : ""}
          transform={`translate(${middle(cols, j)} ${rows.start - (turn ? 6 : 11)}) rotate(${-turn})`}
          text-anchor={turn ? "start" : "middle"}
        >
          {text}
        </text>
      ))}
    </g>
  );
}

export function Margins({ geometry }: { geometry: Geometry }): JSX.Element {
  const { rows, cols, right, bottom, numbers } = geometry;
  const bars = ({ bars = [], at, size }: Strip, axis: Axis, along: "h" | "v", out: "h" | "v"): string => {
    const pitch = (axis.end - axis.start) / bars.length;
    const inset = pitch > 8 ? 2 : 0;
    const bar = (share: number, k: number): string => {
      const from = axis.start + k * pitch + inset;
      const corner = along === "v" ? `${at} ${from}` : `${from} ${at}`;
      return share ? `M${corner}${out}${share * size}${along}${pitch - 2 * inset}${out}${-share * size}z` : "";
    };
    return bars.map(bar).join("");
  };
  const texts = (strip: Strip, place: (k: number) => { x: number; y: number }): JSX.Element[] | undefined =>
    strip.texts?.map((text, k) => (
      <text key={k} class={strip.strong?.[k] === false ? "faint" : strip.strong ? "strong" : ""} {...place(k)}>
        {text}
      </text>
    ));
  return (
    <g class={numbers ? "" : "small"} text-anchor="middle">
      {right.map((strip) => (
        <g key={`right ${strip.title}`}>
          <text class="title" x={strip.at + strip.size / 2} y={rows.start - 11}>
            {strip.title}
          </text>
          <path class={strip.texts ? "bar" : "bar solid"} d={bars(strip, rows, "v", "h")} />
          {texts(strip, (i) => ({ x: strip.at + strip.size / 2, y: middle(rows, i) }))}
        </g>
      ))}
      {bottom.map((strip) => (
        <g key={`bottom ${strip.title}`}>
          <path
            class={strip.texts ? "bar" : "bar solid"}
            d={bars(strip.texts ? { ...strip, at: strip.at + 20, size: strip.size - 20 } : strip, cols, "h", "v")}
          />
          {texts(strip, (j) => ({ x: middle(cols, j), y: strip.at + 10 }))}
        </g>
      ))}
    </g>
  );
}

/** Outlines the cells where some rows meet some columns. Without any columns it outlines whole rows, and the other way round. */
export function blocks({ rows, cols }: Geometry, banded: Lines | undefined): string {
  const stretches = (axis: Axis, list: number[]): Range[] => {
    const found: Range[] = list.length ? [] : [[0, axis.count]];
    for (const k of list) {
      const last = found.at(-1);
      if (last?.[1] === k) last[1]++;
      else found.push([k, k + 1]);
    }
    return found.slice(0, 50).map(([from, to]) => [axis.start + from * axis.pitch, axis.start + to * axis.pitch]);
  };
  if (!banded) return "";
  const across = stretches(cols, banded.cols);
  return stretches(rows, banded.rows)
    .flatMap(([top, bottom]) =>
      across.map(([left, right]) => `M${left - 1} ${top - 1}H${right + 1}V${bottom + 1}H${left - 1}z`),
    )
    .join("");
}

/** A line through each of some rows and columns. */
export function strikes({ rows, cols }: Geometry, struck: Lines | undefined): string {
  const across = struck?.rows?.map((i) => `M${cols.start} ${middle(rows, i)}H${cols.end}`) ?? [];
  const down = struck?.cols?.map((j) => `M${middle(cols, j)} ${rows.start}V${rows.end}`) ?? [];
  return [...across, ...down].join("");
}
