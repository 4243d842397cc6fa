/** Writes SVG as text. */
import type { Graph } from "../../ui/description/blocks";
import { plot } from "../../ui/description/plot";
import { COLOURS, PENS } from "./pens";

/** The characters that XML has no way to hold. */
export const NOT_XML = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

export const xmlText = (text: string): string =>
  text.replace(NOT_XML, " ").replace(/[<>&"]/g, (c) => `&#${c.charCodeAt(0)};`);

/** Writes an element around content that is XML already. */
export function element(name: string, attributes: Record<string, string | number>, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${xmlText(String(value))}"`);
  return `<${name}${written.join("")}>${content}</${name}>`;
}

/** Writes a whole file. */
export function svgFile(width: number, height: number, background: string, parts: string[]): string {
  const root = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  return element("svg", root, element("rect", { width, height, fill: background }) + parts.join(""));
}

function paint(pen: keyof typeof PENS): Record<string, string | number> {
  const { colour, width, dashed } = PENS[pen];
  const ink = `#${COLOURS[colour]}`;
  return width
    ? { fill: "none", stroke: ink, "stroke-width": width, ...(dashed && { "stroke-dasharray": 4 }) }
    : { fill: ink };
}

export function graphAsSvg(graph: Graph): string {
  const { width, height, lines, dots, labels } = plot(graph);
  const texts = labels.map(({ text, at: [x, y], anchor, strong }) =>
    element("text", { x, y, dy: 4, "text-anchor": anchor, ...(strong && { "font-weight": 700 }) }, xmlText(text)),
  );
  return svgFile(width, height, "#fff", [
    ...lines.map(({ pen, points }) => element("path", { d: `M${points.join("L")}`, ...paint(pen) })),
    ...dots.map(({ pen, at: [cx, cy], radius: r }) => element("circle", { cx, cy, r, ...paint(pen) })),
    element("g", { "font-family": "sans-serif", "font-size": 12, fill: `#${COLOURS.ink}` }, texts.join("")),
  ]);
}
