/** The option "limits", as the rules that the page builds from menus. */
import { csvLine, linesOf } from "../../state/csv";
import type { Side } from "../../ui/naming";

/** Each side is as the option has it: a name, "@name", "*", "@*" or "". A bound that is missing is "". */
export interface Rule extends Record<Side, string> {
  least: string;
  most: string;
}

const FIELD = String.raw`\s*("(?:[^"]|"")*"|[^,"]*?)\s*`;
const NUMBER = String.raw`\d+(?:\.\d+)?`;
const LINE = new RegExp(String.raw`^${FIELD},${FIELD},\s*(?:(${NUMBER})-(${NUMBER})?|(${NUMBER}))\s*$`);

const unquoted = (field = ""): string => (field.startsWith('"') ? field.slice(1, -1).replaceAll('""', '"') : field);

/** Reads a line in the form that `writeRule` has. The solvers take more forms, and those are shown as they are. */
export function readRule(line: string): Rule | undefined {
  const found = LINE.exec(line);
  if (!found) return undefined;
  const [, row, col, least = "", most, alone] = found;
  return { row: unquoted(row), col: unquoted(col), least, most: most ?? alone ?? "" };
}

export const writeRule = ({ row, col, least, most }: Rule): string =>
  csvLine([row, col, least ? `${least}-${most}` : most]);

export function boundOf({ least, most }: Rule): "most" | "least" | "exactly" | "between" {
  if (least && most) return least === most ? "exactly" : "between";
  return least ? "least" : "most";
}

/** Reports whether a side names one row, one column or one group. */
export const isNamed = (side: string): boolean => !["", "*", "@*"].includes(side);

/** Returns the rule that someone must be in a place, or must not. */
export const pin = (row: string, col: string, isIn: boolean): Rule => ({
  row,
  col,
  least: isIn ? "1" : "",
  most: isIn ? "1" : "0",
});

/** Reports whether a rule is one that `pin` makes. */
export function isPin({ row, col, least, most }: Rule): boolean {
  const isOnePerson = isNamed(row) && !row.startsWith("@");
  return isOnePerson && isNamed(col) && (most === "0" || (least === "1" && most === "1"));
}

/** Returns the option with a pin, and without those that it overrules. Someone with one seat can be pinned only once. */
export function withPin(limits: string | undefined, added: Rule, hasOneSeat: boolean): string {
  const isOverruled = (rule: Rule | undefined): boolean => {
    if (rule?.row !== added.row) return false;
    const takesTheSeat = hasOneSeat && added.least !== "" && rule.least !== "" && isNamed(rule.col);
    return rule.col === added.col || takesTheSeat;
  };
  return [...linesOf(limits).filter((line) => !isOverruled(readRule(line))), writeRule(added)].join("\n");
}
