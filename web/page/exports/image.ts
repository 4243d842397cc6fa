/** The page's picture, with its legends, as a file that stands alone. */
import type { Graph } from "../../ui/description/blocks";
import { element, graphAsSvg, NOT_XML, svgFile, xmlText } from "./svg";

const STYLES = [
  ...["fill", "fill-opacity", "opacity", "paint-order", "image-rendering"],
  ...["stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"],
  ...["font-family", "font-size", "font-weight", "dominant-baseline"],
];
/** The space around each part, the height of a legend's line, and the least width that a legend gets. */
const [PADDING, LINE, NARROWEST] = [12, 19, 360];

/** A part of the file, with its origin at its top left. */
interface Part {
  xml: string;
  height: number;
}

/** Copies a drawing with the styles that the page gave it. */
function drawing(original: SVGSVGElement): Part {
  const copy = original.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>("*");
  original.querySelectorAll("*").forEach((each, k) => {
    const style = getComputedStyle(each);
    for (const name of STYLES) copies[k]?.style.setProperty(name, style.getPropertyValue(name));
  });
  for (const transient of copy.querySelectorAll(".cursor, .handle")) transient.remove();
  copy.removeAttribute("style");
  const xml = new XMLSerializer().serializeToString(copy).replace(NOT_XML, " ");
  return { xml, height: Math.ceil(original.height.baseVal.value) };
}

/** Draws a legend's swatch as the page styles it: a line, a box with a border and a colour or a gradient, or a sign. */
function swatch(original: HTMLElement, x: number, y: number): string {
  const [style, sign] = [getComputedStyle(original), getComputedStyle(original, "::before")];
  if (sign.content.startsWith('"'))
    return element("text", { x, y, dy: 4, fill: sign.color, "font-weight": 700 }, xmlText(sign.content.slice(1, -1)));
  const border = Number.parseFloat(style.borderTopWidth);
  const [width, height] = [original.offsetWidth - border, original.offsetHeight - border];
  if (!original.clientHeight) {
    const dashes = style.borderTopStyle === "solid" ? "none" : 4;
    const pen = { stroke: style.borderTopColor, "stroke-width": border, "stroke-dasharray": dashes };
    return element("path", { d: `M${x} ${y}h${original.offsetWidth}`, ...pen });
  }
  const colours = style.backgroundImage.match(/rgba?\(.*?\)/g);
  const stops = colours?.map((colour, offset) => element("stop", { offset, "stop-color": colour })).join("");
  const box = element("rect", {
    x: x + border / 2,
    y: y - height / 2,
    width,
    height,
    rx: style.borderTopLeftRadius === "0px" ? 0 : width,
    fill: stops ? "url(#ramp)" : style.backgroundColor,
    stroke: style.borderTopColor,
    "stroke-width": border,
    "stroke-dasharray": style.borderTopStyle === "solid" ? "none" : 2,
  });
  return stops ? element("linearGradient", { id: "ramp" }, stops) + box : box;
}

/** Writes a legend with each item on a line of its own, or on several if it is long. */
function legend(original: Element, width: number): Part {
  const { fontFamily, fontSize, color } = getComputedStyle(original);
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = `${fontSize} ${fontFamily}`;
  const parts: string[] = [];
  let y = -LINE / 2;
  for (const item of original.children) {
    let x = 0;
    y += LINE;
    const write = (text: string): void => {
      parts.push(element("text", { x, y, dy: 4 }, xmlText(text)));
      x += ruler.measureText(`${text} `).width;
    };
    for (const node of item.childNodes) {
      if (node instanceof HTMLElement) {
        if (!node.offsetWidth) continue;
        parts.push(swatch(node, x, y));
        x += Math.max(12, node.offsetWidth) + 5;
        continue;
      }
      let line = "";
      for (const word of node.textContent?.match(/\S+/g) ?? []) {
        if (line && x + ruler.measureText(`${line} ${word}`).width > width) {
          write(line);
          [line, x, y] = ["", 0, y + LINE];
        }
        line = line ? `${line} ${word}` : word;
      }
      if (line) write(line);
    }
  }
  const xml = element("g", { "font-family": fontFamily, "font-size": fontSize, fill: color }, parts.join(""));
  return { xml, height: y + LINE / 2 };
}

/** Stacks the picture's drawings and legends. */
export function pictureAsSvg(): string {
  const originals = [...document.querySelectorAll(":is(#picture, #graphs) :is(svg[role=img], .legend)")];
  const widths = originals.map((each) => (each instanceof SVGSVGElement ? each.width.baseVal.value : NARROWEST));
  const inner = Math.ceil(Math.max(...widths));
  let height = PADDING;
  const parts = originals.map((original) => {
    const part = original instanceof SVGSVGElement ? drawing(original) : legend(original, inner);
    const placed = element("g", { transform: `translate(${PADDING} ${height})` }, part.xml);
    height += part.height + PADDING;
    return placed;
  });
  const width = inner + 2 * PADDING;
  return svgFile(width, height, getComputedStyle(document.body).backgroundColor, parts);
}

/** Draws an SVG file at twice its size. */
async function rasterize(text: string): Promise<HTMLCanvasElement> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * image.width, height: 2 * image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export async function pictureAsPng(): Promise<Blob> {
  const canvas = await rasterize(pictureAsSvg());
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}

/** Returns the attributes of an image that holds a graph. */
export async function graphAsImage(graph: Graph): Promise<Record<string, string | number>> {
  const canvas = await rasterize(graphAsSvg(graph));
  return { src: canvas.toDataURL(), width: canvas.width / 2, height: canvas.height / 2 };
}
