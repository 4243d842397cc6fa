/** The picture as a file that stands alone. */

const STYLES = [
  ...[
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-width",
    "stroke-opacity",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
  ],
  ...["font-family", "font-size", "font-weight", "dominant-baseline", "paint-order", "image-rendering", "opacity"],
];
const PADDING = 12;

/** Stacks the picture's drawings in one SVG, with the styles that the page gave them. */
function compose(): { text: string; width: number; height: number } {
  const create = (name: string, attributes: Record<string, string | number>): SVGElement => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
    return element;
  };
  let [width, height] = [0, PADDING];
  const parts = [...document.querySelectorAll<SVGSVGElement>("#picture svg")].map((original) => {
    const copy = original.cloneNode(true) as SVGSVGElement;
    const copies = copy.querySelectorAll<SVGElement>("*");
    original.querySelectorAll("*").forEach((element, k) => {
      const style = getComputedStyle(element);
      for (const name of STYLES) copies[k]?.style.setProperty(name, style.getPropertyValue(name));
    });
    for (const transient of copy.querySelectorAll(".cursor, .handle")) transient.remove();
    copy.removeAttribute("style");
    copy.setAttribute("x", String(PADDING));
    copy.setAttribute("y", String(height));
    width = Math.max(width, Math.ceil(original.width.baseVal.value) + 2 * PADDING);
    height += Math.ceil(original.height.baseVal.value) + PADDING;
    return copy;
  });
  const root = create("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  root.append(create("rect", { width, height, fill: getComputedStyle(document.body).backgroundColor }), ...parts);
  return { text: new XMLSerializer().serializeToString(root), width, height };
}

export const pictureAsSvg = (): string => compose().text;

export async function pictureAsPng(): Promise<Blob> {
  const { text, width, height } = compose();
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(2 * width, 2 * height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
