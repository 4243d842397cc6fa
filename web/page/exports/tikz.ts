/** Draws graphs in LaTeX. */
import type { XY } from "../../engine/extras";
import type { DotPen, Graph, LinePen } from "../../ui/description/blocks";
import { plot } from "../../ui/description/plot";
import { PENS } from "./pens";
import { texText } from "./tex";

/** A pixel, in points. */
const PIXEL = 0.7;
const ANCHORS = { start: "west", middle: "center", end: "east" };

const place = ([x, y]: XY): string => `(${x},${y})`;

function path(pen: LinePen | DotPen, shape: string): string {
  const { colour, width, dashed } = PENS[pen];
  if (!width) return `\\fill[${colour}] ${shape};`;
  return `\\draw[${colour},line width=${(width * PIXEL).toFixed(2)}pt${dashed ? ",dashed" : ""}] ${shape};`;
}

export function tikz(graph: Graph): string {
  const { lines, dots, labels } = plot(graph);
  return [
    `\\begin{tikzpicture}[x=${PIXEL}pt,y=-${PIXEL}pt,inner sep=0pt,line join=round,font=\\footnotesize]`,
    ...lines.map(({ pen, points }) => path(pen, points.map(place).join("--"))),
    ...dots.map(({ pen, at, radius }) => path(pen, `${place(at)} circle (${radius})`)),
    ...labels.map(({ text, at, anchor, strong }) => {
      const written = strong ? `\\strong{${texText(text)}}` : texText(text);
      return `\\node[anchor=${ANCHORS[anchor]}] at ${place(at)} {${written}};`;
    }),
    "\\end{tikzpicture}",
  ].join("\n");
}

/** Draws a pen's sign in a legend. */
export function tikzSign(pen: LinePen | DotPen): string {
  const dot = pen === "point" || pen === "ring" || pen === "best" || pen === "spot";
  return `\\tikz[baseline=-.6ex]{${path(pen, dot ? "(0,0) circle (.7ex)" : "(0,0)--(1.4em,0)")}}`;
}
