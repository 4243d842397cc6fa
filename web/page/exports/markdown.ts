/** Writes a description as Markdown, with GitHub's tables. Whatever the user wrote stays text. */
import type { Block, Entry, Mark, Sign } from "../../ui/description/blocks";
import { remembering } from "./remember";
import { graphAsSvg } from "./svg";

const SPECIAL = /[\\`*_[\]<>|&~^$#!@]|:(?=\/\/)|\.(?<=www\.)/gi;

const text = remembering((plain) =>
  plain
    .replace(SPECIAL, "\\$&")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim(),
);

/** Keeps a line from starting a list or a rule. */
const prose = (marked: string): string => marked.replace(/^(\d*)([-+.)=])/, "$1\\$2");

/** What stands before and after a text, from the innermost mark out. */
const MARKS: Record<Mark, [string, string]> = {
  changed: ["**", "**"],
  strong: ["**", "**"],
  tight: ["*", "*"],
  marked: ["[", "]"],
  across: ["~~", "~~"],
  down: ["~~", "~~"],
  ticked: ["", " ✓"],
};

function entry({ text: plain, marks, corner, path = "" }: Entry): string {
  const raised = corner ? `<sup>${text(corner)}</sup>` : "";
  if (!marks.length && !path) return `${text(plain)} ${raised}`.trim();
  const applied = Object.entries(MARKS).filter(([mark]) => marks.includes(mark as Mark));
  // Marks that look alike are written once.
  const around = [...new Map(applied.map(([, pair]) => pair))];
  const written = plain && around.reduce((inner, [before, after]) => before + inner + after, text(plain));
  return [path, written, raised].filter(Boolean).join(" ");
}

const SIGNS: Record<Exclude<Sign, Mark> | "ticked", string> = {
  none: "",
  ticked: "✓",
  point: "·",
  ring: "○",
  best: "●",
  spot: "◍",
  grid: "─",
  line: "─",
  bold: "━",
  dashed: "╍",
  guide: "╌",
};

const sign = (name: Sign): string =>
  name in SIGNS ? SIGNS[name as keyof typeof SIGNS] : entry({ text: "0", marks: [name as Mark] });

function table([head = [], ...rows]: string[][]): string {
  const rule = head.map((_, k) => (k ? "--:" : ":--"));
  return [head, rule, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function markdown(blocks: Block[]): string {
  // The pictures' data goes at the end, where it is out of a reader's way.
  const pictures: string[] = [];
  const write = (block: Block): string => {
    switch (block.kind) {
      case "heading":
        return `## ${text(block.text)}`;
      case "paragraph":
        return block.lead ? `**${text(block.lead)}** ${text(block.text)}` : prose(text(block.text));
      case "formulas":
        return block.lines.map((line) => `> ${prose(text(line))}`).join("  \n");
      case "list":
        return table([block.head, ...block.rows].map((row) => row.map(text)));
      case "table":
        return table([block.head, ...block.rows].map((row) => row.map(entry)));
      case "graph": {
        const name = `[graph-${pictures.length + 1}]`;
        const bytes = Array.from(new TextEncoder().encode(graphAsSvg(block)), (byte) => String.fromCharCode(byte));
        pictures.push(`${name}: data:image/svg+xml;base64,${btoa(bytes.join(""))}`);
        return `![${text(block.label)}]${name}`;
      }
      case "legend":
        return block.items.map(([name, meaning]) => `- ${prose(`${sign(name)} ${text(meaning)}`.trim())}`).join("\n");
      case "cards":
        return block.cards.flat().map(write).join("\n\n");
    }
  };
  return `${[...blocks.map(write), ...pictures].join("\n\n")}\n`;
}
