/** Writes a description for a terminal, with its tables aligned. It has no graphs. */
import type { Block, Entry, Mark, Sign } from "../../ui/description/blocks";

/** What stands before and after a text, from the innermost mark out. */
const MARKS: Partial<Record<Sign, [string, string]>> & Record<Mark, [string, string]> = {
  changed: ["*", ""],
  strong: ["*", ""],
  tight: ["_", "_"],
  marked: ["[", "]"],
  across: ["~", "~"],
  down: ["~", "~"],
  ticked: ["", " ✓"],
};

function entry({ text, marks, corner }: Entry): string {
  // Marks that look alike are written once.
  const around = [...new Map(marks.map((mark) => MARKS[mark]))];
  const written = text && around.reduce((inner, [before, after]) => before + inner + after, text);
  return corner ? `${written} ^${corner}` : written;
}

function table(rows: string[][]): string {
  const width = (j: number): number => Math.max(...rows.map((row) => row[j]?.length ?? 0));
  const line = (row: string[]): string[] => row.map((text, j) => (j ? text.padStart(width(j)) : text.padEnd(width(j))));
  return rows.map((row) => `  ${line(row).join("  ")}`.trimEnd()).join("\n");
}

function write(block: Block): string[] {
  switch (block.kind) {
    case "heading":
      return [`${block.text}\n${"=".repeat(block.text.length)}`];
    case "paragraph":
      return [block.lead ? `${block.lead} ${block.text}` : block.text];
    case "formulas":
      return [block.lines.map((line) => `  ${line}`).join("\n")];
    case "list":
      return [table([block.head, ...block.rows])];
    case "table":
      return [table([block.head, ...block.rows].map((row) => row.map(entry)))];
    case "graph":
      return [];
    case "legend": {
      const shown = block.items.filter(([sign]) => sign === "none" || MARKS[sign]);
      return [shown.map(([sign, text]) => `${MARKS[sign]?.join("0") ?? ""} ${text}`.trim()).join("\n")];
    }
    case "cards":
      return block.cards.flat().flatMap(write);
  }
}

export const plain = (blocks: Block[]): string => `${blocks.flatMap(write).filter(Boolean).join("\n\n")}\n`;
