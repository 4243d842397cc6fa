/** The other readings that notes and errors offer: what each is called, and what taking it does. */
import { batch } from "@preact/signals";
import { OPTIONS, type Options } from "../engine/options";
import type { Message } from "../engine/saddle";
import { language, t, wordUnchecked } from "../text/text";
import { linesOf } from "./csv";
import { readingOf, withOptions } from "./doc";
import { COL_LISTS, common, countInRanges, formatRanges, parseRanges, ROW_LISTS } from "./ranges";
import type { Workspace } from "./workspace";

/** The request fields of another reading. An empty value unsets its field. */
export type Other = Record<string, string>;

/** A button that leads to another reading. */
export interface Offer {
  label: string;
  fields?: Other;
  take(): void;
}

/** The options that list rows or columns, as in "1,4-6". An offer holds the whole new list. */
const RANGE_LISTS: string[] = [...ROW_LISTS, ...COL_LISTS];

const chosenValue = (options: Options, name: string): string => (options as Other)[name] ?? "";

/** Words an option's value, by its own entry in the catalogue or else by its option's. */
function wordOption(name: string, value: string): string {
  // "3" and "3,3" both name one column that holds pairs. They differ in the order of x and y.
  if (name === "columns" && new Set(value.split(",")).size === 1) return t("offer.swap");
  if (name === "words") {
    const worth = value.slice(value.lastIndexOf("=") + 1);
    return worth === "x" ? t("offer.forbid") : t("offer.words", { worth });
  }
  const code = name === "columns" && value.split(",").length === 3 ? "listColumns" : name;
  const general = wordUnchecked(`offer.${code}`, { name, value }, "{name}: {value}");
  return wordUnchecked(`offer.${name}.${value}`, {}, "") || general;
}

/** Words a choice that the user has made. */
export const wordChoice = (name: string, value: string): string =>
  RANGE_LISTS.includes(name) || name === "forbid" || name === "words"
    ? wordUnchecked(`chosen.${name}`, { value, n: /[-,]/.test(value) ? "2" : "1" })
    : wordOption(name, value);

/** Names an offer that has a name of its own, which does not come from the values that it adds. */
function specialName(other: Other, options: Options): string | undefined {
  if (other.problem) return wordOption("problem", other.problem);
  const unknown = Object.keys(other).find((name) => !OPTIONS.some((option) => option === name));
  if (unknown) return t("offer.drop", { name: unknown });
  if (other.limits !== undefined)
    return t(linesOf(other.limits).length < linesOf(options.limits).length ? "rule.remove" : "offer.changeRule");
  if (other.candidates === "") return t("offer.dropCandidates");
  if (other.withdrawn !== undefined) return t("offer.dropWithdrawn");
  if (other.hold === "") return t("offer.letMove");
  if (other.weights === "" && !other.columns && !other.metric && !other.objective) return t("offer.noWeights");
  if ((other.perRow ?? other.perColumn) === "") return t("offer.dropAmounts");
  if ((other.perRow ?? other.perColumn) === "1") return t("offer.eachOne");
  if (other.coordinates === "degrees" && other.columns) return t("offer.latitudeFirst");
  return undefined;
}

/** Names an offer by what it adds to the options in force. `inDetail` also names the rows and columns. */
export function wordOffer(other: Other, options: Options, inDetail = false): string {
  const special = specialName(other, options);
  if (special) return special;
  const adds = ([name, value]: [string, string]): boolean =>
    RANGE_LISTS.includes(name)
      ? countInRanges(value) > countInRanges(chosenValue(options, name))
      : value !== "" && value !== chosenValue(options, name);
  const added = Object.entries(other).filter(adds);
  if ((other.hiddenRows ?? other.hiddenCols) === "") return t(added.length ? "sheet.skipHidden" : "sheet.keepHidden");
  const addsRowList = added.some(([name]) => name === "rowList");
  if (other.rowList && other.columnList && addsRowList && !inDetail)
    return t(parseInt(other.rowList, 10) < parseInt(other.columnList, 10) ? "offer.rowsFirst" : "offer.columnsFirst");
  const word = inDetail ? wordChoice : wordOption;
  const labels = [...new Set(added.map(([name, value]) => word(name, value)))];
  const clauses = labels.map((label, k) => (k ? label.charAt(0).toLowerCase() + label.slice(1) : label));
  return new Intl.ListFormat(language.value).format(clauses) || t("offer.automatic");
}

/** Applies all of an offer's fields. A problem in another tab gets the text, how it is read, its direction and the user's answer. */
export function takeOffer(workspace: Workspace, { problem: name, ...change }: Other): void {
  const problem = workspace.problems.find((known) => known === name) ?? workspace.problem.value;
  const { options, ...doc } = workspace.doc.value;
  if (workspace.tabOf(problem) === workspace.tab.value) {
    batch(() => {
      if (problem !== workspace.problem.value) workspace.recast(problem);
      workspace.setOptions(change);
    });
    return;
  }
  const sense = (problem !== "center" && options.sense) || "";
  const moved = { ...doc, options: withOptions(readingOf(options), { sense, ...change }) };
  workspace.open(problem, moved, "own", { file: workspace.file.value });
}

/** Returns what all of a question's choices agree on, which is what had been decided before it was asked. */
function agreed([first = {}, ...rest]: Other[]): Other {
  const shared = Object.entries(first).map(([name, value]) => {
    const values = [value, ...rest.map((choice) => choice[name] ?? "")];
    if (!RANGE_LISTS.includes(name)) return [name, new Set(values).size === 1 ? value : ""];
    return [name, formatRanges(values.map((list) => parseRanges(list)).reduce(common))];
  });
  return Object.fromEntries(shared.filter(([, value]) => value));
}

/** Returns all that a message offers. Where two would have one name, the rows and columns tell them apart. */
export function offersOf(workspace: Workspace, { other, more = [], question }: Message): Offer[] {
  const all = other ? [other, ...more] : more;
  const options = { ...workspace.doc.value.options, ...(question && agreed(all)) };
  const brief = all.map((fields) => wordOffer(fields, options));
  return all.map((fields, k) => ({
    label: wordOffer(fields, options, brief.filter((label) => label === brief[k]).length > 1),
    fields,
    take: () => takeOffer(workspace, fields),
  }));
}
