/** The answer and its worked steps as Markdown or LaTeX. Whatever the user wrote stays text in both. */

import type { Answer } from "../../engine/saddle";
import type { Board } from "../../engine/types";
import { language, say, t } from "../../text/text";
import { extraOf } from "../../ui/ask";
import { isTime } from "../../ui/naming";
import type { View } from "../../ui/view";

interface Markup {
  escape(text: string): string;
  strong(marked: string): string;
  heading(marked: string): string;
  table(rows: string[][]): string;
  wrap(body: string): string;
}

export const markdown: Markup = {
  escape: (text) => text.replace(/[\\`*_[\]<>|&~$#!]/g, "\\$&").replace(/\s/g, " "),
  strong: (marked) => `**${marked}**`,
  heading: (marked) => `## ${marked}`,
  table([head = [], ...body]) {
    const rule = head.map((_, k) => (k ? "--:" : ":--"));
    return [head, rule, ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
  },
  wrap: (body) => `${body}\n`,
};

const TEX: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  '"': "\\textquotedbl{}",
  "≈": "$\\approx$",
  "×": "$\\times$",
  "−": "$-$",
  "→": "$\\to$",
  "∅": "$\\emptyset$",
  "✓": "$\\surd$",
  Δ: "$\\Delta$",
  "°": "$^\\circ$",
  "…": "\\dots{}",
};

export const latex: Markup = {
  escape: (text) => text.replace(/./gsu, (c) => TEX[c] ?? ("{}$&#%_".includes(c) ? `\\${c}` : c < " " ? " " : c)),
  strong: (marked) => `\\fbox{${marked}}`,
  heading: (marked) => `\\section*{${marked}}`,
  table([head = [], ...body]) {
    const lines = [`${head.join(" & ")} \\\\ \\hline`, ...body.map((row) => `${row.join(" & ")} \\\\`)].join("\n");
    const columns = `{l${"r".repeat(head.length - 1)}}`;
    // A long list breaks over pages, and a wide table shrinks to fit.
    if (body.length > 30) return `\\begin{longtable}${columns}\n${lines}\n\\end{longtable}`;
    return `\\begin{center}\\fit{\\begin{tabular}${columns}\n${lines}\n\\end{tabular}}\\end{center}`;
  },
  wrap: (body) =>
    [
      "\\documentclass{article}",
      `\\usepackage[${/\p{Script=Cyrillic}/u.test(body) ? "T1,T2A" : "T1"}]{fontenc}`,
      ...(language.value === "ru" ? ["\\usepackage[russian]{babel}"] : []),
      "\\usepackage{graphicx,longtable}",
      "\\newcommand{\\fit}[1]{\\sbox0{#1}\\ifdim\\wd0>\\linewidth\\resizebox{\\linewidth}{!}{\\usebox0}\\else\\usebox0\\fi}",
      "\\begin{document}",
      body,
      "\\end{document}\n",
    ].join("\n"),
};

function boardRows({ rows, cols, cells, marked, ticked, struck }: Board, markup: Markup): string[][] {
  const strong = new Set(marked?.map(String));
  const label = (side: "rows" | "cols", name: string, k: number): string =>
    markup.escape(
      `${name}${ticked?.[side]?.includes(k) ? " ✓" : ""}${struck?.[side]?.includes(k) ? ` ${t("export.struck")}` : ""}`,
    );
  const cell = (text: string, i: number, j: number): string =>
    strong.has(`${i},${j}`) ? markup.strong(markup.escape(text)) : markup.escape(text);
  return [
    ["", ...cols.map((name, j) => label("cols", name, j))],
    ...cells.map((row, i) => [label("rows", rows[i] ?? "", i), ...row.map((text, j) => cell(text, i, j))]),
  ];
}

/** Writes an answer that came with its steps. */
export function writeDocument(view: View, answer: Answer, markup: Markup): string {
  const { problem, value, decimal } = answer;
  const lesson = extraOf(answer, problem, "steps");
  const shown =
    value === "infeasible"
      ? t("answer.infeasible")
      : value === decimal || isTime(decimal) || value.length > 60
        ? decimal
        : `${value} (${decimal})`;
  const steps = lesson.value?.steps.flatMap((step, k, all) => [
    markup.escape(`${t("steps.count", { k: k + 1, n: all.length })} ${say(step)}`),
    markup.table(boardRows(step.board, markup)),
  ]);
  const blocks = [
    markup.heading(markup.escape(t(`${problem}.tab`))),
    markup.escape(`${t(view.valueTitle(answer))}: ${shown}`),
    markup.table(view.summary(answer).map((row) => row.map(markup.escape))),
    markup.escape(`${t("export.proof")} ${answer.why.map(say).join(" ")}`),
    markup.heading(markup.escape(t("steps.title"))),
    ...(steps ?? [markup.escape(lesson.refused ? say(lesson.refused) : "")]),
  ];
  return markup.wrap(blocks.join("\n\n"));
}
