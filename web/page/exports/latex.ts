/** Writes a description as a document for pdflatex. Whatever the user wrote stays text. */
import { language } from "../../text/text";
import type { Block, Cards, Entry, Mark, Sign, Table } from "../../ui/description/blocks";
import { LONGEST_ENTRY, pieces } from "../../ui/description/pieces";
import { clip } from "../../ui/figure/measures";
import { COLOURS } from "./pens";
import { remembering } from "./remember";
import { texText } from "./tex";
import { tikz, tikzSign } from "./tikz";

/** `\fit` centres a box, and shrinks it if it is larger than the page. Each mark is a command of its own, so that its look can be changed. */
const COMMANDS = String.raw`\newcommand{\fit}[1]{\par\sbox0{#1}%
  \ifdim\wd0>\linewidth\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi
  \ifdim\dimexpr\ht0+\dp0>.9\textheight\sbox0{\resizebox*{!}{.9\textheight}{\usebox0}}\fi
  \noindent\vrule width 0pt depth\dimexpr\dp0+2ex\relax\makebox[\linewidth]{\usebox0}\par}
\newcommand{\strong}[1]{\textbf{\boldmath#1}}
\newcommand{\changed}[1]{\strong{#1}}
\newcommand{\tight}[1]{\underline{#1}}
\newcommand{\marked}[1]{{\fboxsep=1.5pt\fbox{#1}}}
\newcommand{\ticked}[1]{#1\,$\checkmark$}
\newcommand{\corner}[1]{\,\textsuperscript{\color{muted}#1}}
\newlength{\entry}
\newcommand{\thread}{{\color{wash}\leaders\hrule height 4pt depth -2pt\hskip\tabcolsep plus 1fill}}
\newcommand{\across}[1]{\settowidth{\entry}{#1}\kern-\tabcolsep\thread
  \rlap{\color{wash}\rule[2pt]{\entry}{2pt}}#1\thread\kern-\tabcolsep}
\newcommand{\down}[1]{\settowidth{\entry}{#1}\kern\dimexpr.5\entry-1pt\relax
  {\color{wash}\vrule width 2pt}\kern\dimexpr-.5\entry-1pt\relax#1}
\clubpenalty=10000 \widowpenalty=10000
\setlength{\parindent}{0pt}
\setlength{\parskip}{1ex}
\setlength{\tabcolsep}{4pt}
\renewcommand{\arraystretch}{1.15}`;

/** From the innermost out. */
const MARKS: Mark[] = ["changed", "strong", "tight", "marked", "ticked", "down", "across"];

/** A longer table is cut into parts, between which a page may end. */
const MOST_ROWS = 25;
/** TeX cannot measure a table that is metres long, so a longer entry is cut short. */
const LONGEST_TEXT = 300;

const cell = remembering((text) => {
  const written = texText(clip(text, LONGEST_TEXT));
  return text.length > LONGEST_ENTRY ? `\\parbox[t]{14em}{\\raggedright ${written}\\strut}` : written;
});

const marked = (written: string, marks: Mark[]): string =>
  MARKS.filter((mark) => marks.includes(mark)).reduce((inner, mark) => `\\${mark}{${inner}}`, written);

/** A cycle is drawn by its straight pieces. Its signs show where it turns. */
const PATHS: Record<string, Mark[]> = { "─": ["across"], "│": ["down"], "┼": ["across", "down"] };

function entry({ text, marks, corner, path }: Entry): string {
  const written = corner ? `${cell(text)}\\corner{${cell(corner)}}` : cell(text);
  return marks.length || path ? marked(written, [...marks, ...(PATHS[path ?? ""] ?? [])]) : written;
}

function sign(name: Sign): string {
  if (name === "none") return "";
  const mark = MARKS.find((each) => each === name);
  if (!mark) return `${tikzSign(name as Exclude<typeof name, Mark>)}~`;
  return `\\makebox[1.4em]{\\tabcolsep=0pt ${marked(mark === "ticked" ? "" : "0", [mark])}}~`;
}

/** Writes rows under their head, with a rule above the given number of last rows. */
function tabular(columns: string, [head = [], ...rows]: string[][], marginRows = 0): string {
  const lines = rows.map((row, i) => `${i === rows.length - marginRows ? "\\hline " : ""}${row.join(" & ")} \\\\`);
  const size = Math.ceil(lines.length / Math.ceil(lines.length / MOST_ROWS));
  const parts: string[] = [];
  for (let from = 0; from < lines.length; from += size) {
    const body = [`${head.join(" & ")} \\\\ \\hline`, ...lines.slice(from, from + size)].join("\n");
    parts.push(`\\fit{\\begin{tabular}{${columns}}\n${body}\n\\end{tabular}}`);
  }
  return parts.join("\n");
}

function matrix({ head, rows, marginRows, marginCols }: Table): string {
  const margins = Math.min(marginCols, head.length - 1);
  const columns = ["r", "c".repeat(head.length - 1 - margins), "c".repeat(margins)].filter(Boolean).join("|");
  const entries = [head, ...rows].map((row) => row.map(entry));
  return tabular(columns, entries, marginRows);
}

function write(block: Block): string {
  switch (block.kind) {
    case "heading":
      return `\\section*{${texText(block.text)}}`;
    case "paragraph":
      return block.lead ? `\\textbf{${texText(block.lead)}} ${texText(block.text)}` : texText(block.text);
    case "formulas":
      return `{\\parskip=0pt\\leftskip=1em\\relax ${block.lines.map(texText).join("\\par\n")}\\par}`;
    case "list": {
      const cells = [block.head, ...block.rows].map((row) => row.map(cell));
      return tabular(`${"l".repeat(block.head.length - 1)}r`, cells);
    }
    case "table":
      return pieces(block).map(matrix).join("\n");
    case "graph":
      return `\\fit{${tikz(block)}}`;
    case "legend":
      return `{\\small ${block.items.map(([name, text]) => sign(name) + texText(text)).join("\\hspace{2em}\n")}\\par}`;
    case "cards":
      return block.columns === 1 ? block.cards.flat().map(write).join("\n\n") : cardRows(block);
  }
}

/** Each row of cards is one line of boxes, so a page may end only between rows. */
function cardRows({ columns, cards }: Cards): string {
  const width = `${(1 / columns - 0.03).toFixed(2)}\\linewidth`;
  const after = (k: number): string =>
    (k + 1) % columns && k + 1 < cards.length ? "\\hspace{.04\\linewidth}%" : "\\par\\bigskip";
  const box = (card: Block[]): string =>
    `\\begin{minipage}[t]{${width}}\\raggedright\\parskip=1ex\n${card.map(write).join("\n\n")}\n\\end{minipage}`;
  return cards.map((card, k) => box(card) + after(k)).join("\n");
}

/** Reports whether a page must not end after a block: a table stays with its sentence, and a legend with its subject. */
function holdsOn(blocks: Block[], k: number): boolean {
  const [before, kind, after] = [k - 1, k, k + 1].map((at) => blocks[at]?.kind);
  if (kind === "legend") return before === "heading";
  return kind === "paragraph" ? after === "table" : after === "legend";
}

export function latex(blocks: Block[]): string {
  const body = blocks.map((block, k) => write(block) + (holdsOn(blocks, k) ? "\\par\\nopagebreak" : "")).join("\n\n");
  const russian = language.value === "ru";
  return [
    "\\documentclass[a4paper]{article}",
    `\\usepackage[${russian || /\p{Script=Cyrillic}/u.test(body) ? "T1,T2A" : "T1"}]{fontenc}`,
    ...(russian ? ["\\usepackage[russian]{babel}"] : []),
    "\\usepackage[margin=2cm]{geometry}",
    `\\usepackage{amssymb,graphicx,xcolor${body.includes("{tikzpicture}") ? ",tikz" : ""}}`,
    ...Object.entries(COLOURS).map(([name, hex]) => `\\definecolor{${name}}{HTML}{${hex}}`),
    COMMANDS,
    "\\begin{document}\n\\raggedright",
    body,
    "\\end{document}\n",
  ].join("\n");
}
