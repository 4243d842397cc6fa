import type { Cell } from "../../engine/extras";
import type { Answer, Flow, Load, Loads } from "../../engine/saddle";
import type { TransportGain } from "../../engine/types";
import { figure, t } from "../../text/text";
import { type Block, type Description, entry, list, paragraph, withLead } from "../../ui/description/blocks";
import { type Margin, type Matrix, matrixBlocks } from "../../ui/description/matrix";
import { tightCells } from "../../ui/description/potentials";
import { worstBlocks } from "../../ui/description/worst";
import { extraOf, pictureOf } from "../../ui/extras";
import { indices, MOST_NUMBERS } from "../../ui/figure/measures";
import { headingOf, namingOf, type Side, someOf } from "../../ui/naming";
import { posed } from "./statement";
import { kindOf } from "./wording";

const OTHER = { row: "col", col: "row" } as const;

/** A plan with more cells is listed, and not laid out as a table. */
const MOST_CELLS = 2500;

export const loadsOf = (answer: Answer, side: Side): Load[] => (answer.loads as Loads)[`${side}s`];

/** Returns which of the catalogue's two sets of words suits an answer: a survey's, or the plain one. */
export const vocabularyOf = (answer: Answer | undefined): "ranked" | "plain" => (answer?.ranks ? "ranked" : "plain");

/** Returns the heading of the rows, the columns or the cells: the input's own, if it has one. */
export function titleOf(answer: Answer, part: Side | "value"): string {
  const isScore = part === "value" && kindOf(answer) === "roster";
  const own = part === "value" ? answer.names?.valueTitle : headingOf(answer, part);
  return own || t(isScore ? "table.value" : `transport.${vocabularyOf(answer)}.${part}`);
}

export const usedOf = ({ used, most, closed }: Load): string =>
  closed ? t("roster.closed") : t("transport.used", { used, most });

/** Says what one more unit of a row's or a column's amount would change. */
export function wordGain({ change, more, worst, infeasible }: TransportGain): string {
  const parts = [
    more && t("gain.more", { more }),
    worst && t("gain.worst", { worst }),
    change !== "0" && t("gain.total", { change }),
  ].filter(Boolean);
  return [...(parts.length ? parts : [t("gain.none")]), ...(infeasible ? [t("gain.infeasible")] : [])].join(", ");
}

/** Returns a flow's cell, in the user's own word if it was one. */
export function cellOf(answer: Answer, { shown, value }: Flow): string {
  const word = pictureOf(answer, "transport").words?.find(({ worth }) => worth === value);
  return shown ?? word?.text ?? (isTicked(answer) ? "✓" : figure(value));
}

/** Reports whether nobody likes any of their choices better than another. */
export function isTicked(answer: Answer): boolean {
  const heat = extraOf(answer, "transport", "picture").value?.heat;
  return answer.ranks !== undefined && heat?.low === "1" && heat.high === "1";
}

/** Returns what else is known of the rows, or the columns: their titles, their groups and the like. */
export function detailsOf(answer: Answer, side: Side): { heading: string; of(k: number): string }[] {
  const { details = [], groups } = pictureOf(answer, "transport")[side];
  const isInNames = groups?.heading?.endsWith("…");
  return [
    ...details.map(({ heading, values }) => ({ heading, of: (k: number) => values[k] ?? "" })),
    ...(groups && !isInNames
      ? [{ heading: groups.heading ?? t("roster.group"), of: (k: number) => groups.names[groups.of[k] ?? -1] ?? "" }]
      : []),
  ];
}

/** Returns the rows, or the columns, in the order in which the user lists them. */
export const orderOf = (answer: Answer, side: Side): number[] =>
  (side === "col" && pictureOf(answer, "transport").columnOrder) || indices(loadsOf(answer, side).length);

export function grouped(answer: Answer, side: Side): Flow[][] {
  const groups = loadsOf(answer, side).map((): Flow[] => []);
  for (const flow of answer.flows ?? []) groups[flow[side]]?.push(flow);
  return groups;
}

/** Reports whether a roster gives some row, or some column, several partners. */
export const hasSeveral = (answer: Answer, side: Side): boolean =>
  answer.loads?.roster === true && loadsOf(answer, side).some(({ most }) => most !== "1" && most !== "0");

/** Lists the plan by one side. Where a roster gives a row or column several partners, they stand together. */
function planBy(answer: Answer, side: Side): Block[] {
  const names = namingOf(answer);
  const other = OTHER[side];
  const loads = loadsOf(answer, side);
  const label = t("transport.lead");
  const groups = grouped(answer, side);
  const details = { row: detailsOf(answer, "row"), col: detailsOf(answer, "col") };
  const heads = (of: Side): string[] => [titleOf(answer, of), ...details[of].map(({ heading }) => heading)];
  const about = (of: Side, k: number): string[] => [names[of](k), ...details[of].map((detail) => detail.of(k))];
  if (hasSeveral(answer, side)) {
    const withCell = (name: string, cell: string): string => (isTicked(answer) ? name : `${name} (${cell})`);
    const head = [
      ...heads(side),
      withCell(titleOf(answer, other), titleOf(answer, "value").toLowerCase()),
      t("transport.usedTitle"),
    ];
    const active = orderOf(answer, side).filter((k) => loads[k]?.most !== "0");
    return list(label, head, active, (k) => [
      ...about(side, k),
      (groups[k] ?? []).map((flow) => withCell(names[other](flow[other]), cellOf(answer, flow))).join(", "),
      usedOf(loads[k] as Load),
    ]);
  }
  const ends = (flow: Flow): string[] => [...about(side, flow[side]), ...about(other, flow[other])];
  const head = [...heads(side), ...heads(other)];
  const { costs, partial } = pictureOf(answer, "transport");
  const flows = groups.flat();
  const valueTitle = titleOf(answer, "value");
  if (!costs) return list(label, [...head, valueTitle], flows, (flow) => [...ends(flow), cellOf(answer, flow)]);
  const costOf = new Map(answer.flows?.map((flow, k) => [flow, figure(costs[k] ?? "")]));
  const rows = flows.map((flow) => [...ends(flow), figure(flow.amount), cellOf(answer, flow), costOf.get(flow) ?? ""]);
  const foot = [t("transport.total"), ...head.slice(1).map(() => ""), "", "", figure(partial?.total ?? answer.decimal)];
  const costHead = [t("transport.amount"), valueTitle, t(`transport.cost.${answer.sense ?? "min"}`)];
  return list(label, [...head, ...costHead], [...rows, foot], (row) => row);
}

function planAsTable(answer: Answer): Block[] {
  const names = namingOf(answer);
  const rows = loadsOf(answer, "row");
  const cols = loadsOf(answer, "col");
  if (rows.length * cols.length > MOST_CELLS) return planBy(answer, "row");
  const hasWords = answer.loads?.roster && pictureOf(answer, "transport").words;
  const amounts = new Map(
    answer.flows?.map((flow) => [`${flow.row},${flow.col}`, hasWords ? cellOf(answer, flow) : figure(flow.amount)]),
  );
  const row = (...texts: string[]) => texts.map((text) => entry(text));
  const across = (text: (j: number) => string): string[] => orderOf(answer, "col").map(text);
  const body = rows.map((load, i) =>
    row(names.row(i), ...across((j) => amounts.get(`${i},${j}`) ?? "–"), usedOf(load)),
  );
  const foot = row(t("transport.usedTitle"), ...across((j) => usedOf(cols[j] as Load)), "");
  const head = row("", ...across(names.col), t("transport.usedTitle"));
  return [{ kind: "table", label: t("transport.lead"), head, rows: [...body, foot], marginRows: 1, marginCols: 1 }];
}

const ORDINALS = [1, 2, 3, 4, 5] as const;

/** Names a place in a ranking, in the form that "got their…" or "avoid…" needs. */
export function ordinal(place: number, form: "got" | "avoid"): string {
  const known = ORDINALS.find((k) => k === place);
  return known ? t(`ordinal.${form}.${known}`) : t(`ordinal.${form}.other`, { k: place });
}

/** Says how many got each choice, in an answer's plan or in another. */
export function ranksOf(answer: Answer, ranks = answer.ranks ?? []): string {
  if (isTicked(answer)) return t("ranks.ticked", { n: ranks[0] ?? "0" });
  const said = ranks
    .map((n, k) => ({ n, place: ordinal(k + 1, "got") }))
    .filter(({ n }) => n !== "0")
    .map((args, k) => t(k ? "ranks.next" : "ranks.first", args));
  return said.length > 1
    ? t("ranks.and", { some: said.slice(0, -1).join(", "), last: said.at(-1) ?? "" })
    : said.join();
}

/** With more rows or columns than this, the bands would be too tangled to follow. */
const MOST_BANDED = 12;

/** Reports whether the plan is drawn as bands. A roster reads better on its table. */
export const hasBands = (answer: Answer): boolean =>
  !answer.loads?.roster && Math.max(loadsOf(answer, "row").length, loadsOf(answer, "col").length) <= MOST_BANDED;

/** Says what is to spare on a side, where that is no shortage. */
function spareOf(answer: Answer, side: Side): Block[] {
  const [loads, short] = [loadsOf(answer, side), new Set(answer.shortage?.[`${side}s`])];
  const free = side === "col" ? pictureOf(answer, "transport").freeSeats : undefined;
  const left = (k: number): string => free?.[k] ?? loads[k]?.spare ?? "";
  const spare = indices(loads.length).filter((k) => loads[k]?.spare && left(k) !== "0" && !short.has(k));
  const name = (k: number): string =>
    namingOf(answer)[side](k) + (loads[k]?.most === "1" ? "" : ` (${figure(left(k))})`);
  const lead = t(`transport.spare.${answer.loads?.roster ? "roster" : "goods"}.${side}`);
  return spare.length ? [withLead(lead, someOf(spare, name))] : [];
}

/** The table with the flows marked, and the loads and the potentials in the margins. */
export function matrixOf(answer: Answer): Matrix {
  const { heat, slack = [], shortage, ...edges } = pictureOf(answer, "transport");
  const { flows = [], loads } = answer;
  const sent = new Map(heat.cells && flows.map(({ row, col, amount }) => [row * heat.cols + col, amount]));
  const chosen = flows.map(({ row, col }): Cell => [row, col]);
  const tight = tightCells(heat, slack, chosen);
  const cells = heat.cells?.map((cost, k) => (sent.has(k) && !loads?.roster ? `${sent.get(k)}×${cost}` : cost));
  const margins = (side: Side): Margin[] => {
    const { used, levels, potentials } = edges[side];
    const texts = loadsOf(answer, side).map(({ used, most }) => `${used}/${most}`);
    // Where the potentials have no room for their numbers, they are bars.
    const bars = cells && cells.length <= MOST_NUMBERS ? undefined : levels;
    const potential = potentials ? [{ title: t("assignment.potential"), texts: potentials, bars, isProof: true }] : [];
    const load = { title: t("transport.usedTitle").toLowerCase(), texts, bars: used };
    return texts.every((text) => text === "1/1") ? potential : [load, ...potential];
  };
  return {
    label: t("transport.picture"),
    heat: cells ? { ...heat, cells } : heat,
    names: namingOf(answer),
    right: margins("row"),
    bottom: margins("col"),
    chosen,
    tight,
    banded: shortage,
    key: {
      chosen: t(loads?.roster || !cells ? "assignment.chosen" : "transport.legend.flow"),
      tight: tight.length > 0 && t("assignment.tight"),
      band: shortage && t("transport.legend.shortage"),
      bar: t("transport.legend.used"),
    },
  };
}

/** Lists the plan as was asked, and what is left. */
export function planOf(answer: Answer): Block[] {
  const by = answer.terms?.by;
  const plan = by === "table" ? planAsTable(answer) : planBy(answer, by === "columns" ? "col" : "row");
  return [...plan, ...remarksOn(answer)];
}

/** Says what a plan's list leaves unsaid. */
export function remarksOn(answer: Answer): Block[] {
  const loads = loadsOf(answer, "col");
  const closed = indices(loads.length).filter((j) => loads[j]?.closed);
  const idle = closed.length ? [withLead(t("roster.notRunning"), someOf(closed, namingOf(answer).col))] : [];
  return [...worstBlocks(answer), ...idle, ...spareOf(answer, "row"), ...spareOf(answer, "col")];
}

export const description: Description = {
  posed,
  valueTitle({ sense = "min", worst, bound }) {
    if (bound) return "transport.found";
    return worst ? "worst.total" : `assignment.value.${sense}`;
  },
  summary: (answer) => [...(answer.ranks ? [paragraph(`${ranksOf(answer)}.`)] : []), ...planOf(answer)],
  solved: (answer) => matrixBlocks(matrixOf(answer)),
};
