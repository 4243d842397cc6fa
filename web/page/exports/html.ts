/** Writes a description as rich text for a word processor. It has no styles, which the page's policy would refuse. */
import type { Block, Entry, Graph, Mark, Sign } from "../../ui/description/blocks";
import { element, xmlText } from "./svg";

const SHADE = "#e3ecfb";

/** The tags that stand for each mark. */
const TAGS: Partial<Record<Sign, string>> & Record<Mark, string> = {
  changed: "b",
  strong: "b",
  tight: "i",
  marked: "u",
  across: "s",
  down: "s",
  ticked: "",
};

/** A word processor may end a line after a hyphen, but not after a minus sign. */
const withMinus = (text: string): string => text.replace(/(?<= )-(?=\d)/g, "−");

function entry({ text, marks, corner }: Entry): string {
  // A plan's crossed-out rows and columns still hold its amounts.
  const tags = new Set(marks.map((mark) => TAGS[mark]).filter((tag) => tag && (tag !== "s" || corner === undefined)));
  const written = [...tags].reduce((inner, tag) => element(tag, {}, inner), xmlText(withMinus(text)));
  return (
    written + (marks.includes("ticked") ? " ✓" : "") + (corner ? ` ${element("sup", {}, xmlText(`[${corner}]`))}` : "")
  );
}

/** Writes a table whose first row and column are headings. A cell is its content, and whether it is shaded. */
function table(rows: [content: string, isShaded?: boolean][][]): string {
  const row = (cells: (typeof rows)[number], i: number): string[] =>
    cells.map(([content, isShaded], j) =>
      element(i && j ? "td" : "th", { align: "center", ...(isShaded && { bgcolor: SHADE }) }, content),
    );
  const body = rows.map((cells, i) => element("tr", {}, row(cells, i).join("")));
  return `${element("table", { border: 1, cellspacing: 0, cellpadding: 4 }, body.join(""))}<br>`;
}

/** A word processor takes no SVG from the clipboard, so `picture` gives the attributes of each graph's image. */
export async function html(
  blocks: Block[],
  picture: (graph: Graph) => Promise<Record<string, string | number>>,
): Promise<string> {
  const write = async (block: Block): Promise<string> => {
    switch (block.kind) {
      case "heading":
        return element("h2", {}, xmlText(block.text));
      case "paragraph":
        return element("p", {}, (block.lead ? `${element("b", {}, xmlText(block.lead))} ` : "") + xmlText(block.text));
      case "formulas":
        return element("blockquote", {}, block.lines.map(xmlText).join("<br>"));
      case "list":
        return table([block.head, ...block.rows].map((row) => row.map((text) => [xmlText(withMinus(text))])));
      case "table":
        return table([block.head, ...block.rows].map((row) => row.map((e) => [entry(e), e.marks.includes("marked")])));
      case "graph":
        return element("p", {}, element("img", { alt: block.label, ...(await picture(block)) }));
      case "legend": {
        const sample = (sign: Sign): string => (sign in TAGS ? `${entry({ text: "0", marks: [sign as Mark] })} ` : "");
        const shown = block.items.filter(([sign]) => sign === "none" || sign in TAGS);
        return element("p", {}, shown.map(([sign, text]) => sample(sign) + xmlText(text)).join("<br>"));
      }
      case "cards":
        return (await Promise.all(block.cards.flat().map(write))).join("\n");
    }
  };
  return `<meta charset="utf-8">${(await Promise.all(blocks.map(write))).join("\n")}`;
}
