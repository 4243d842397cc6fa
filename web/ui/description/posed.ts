/** What the problems on a table have in common when they are posed. */
import type { Answer } from "../../engine/saddle";
import { t } from "../../text/text";
import { type Block, paragraph } from "./blocks";
import { type Matrix, matrixBlocks } from "./matrix";

/** Says what a plan is to make best. */
export const aimOf = ({ sense = "max", terms }: Answer): string =>
  t(`task.${terms?.objective === "worst" ? "worst" : "total"}.${sense}`);

/** Tells how to answer if there is no plan, wherever that could be so. */
export const ifInfeasible = ({ shades }: Matrix["heat"], hasMinimums = false): string[] =>
  hasMinimums || shades.includes(-1) ? [t("task.infeasible")] : [];

/** Writes a task, and under it a table with no marks. */
export function posedTable(
  task: string[],
  table: Pick<Matrix, "heat" | "names"> & Partial<Pick<Matrix, "right" | "bottom">>,
): Block[] {
  const bare: Matrix = { label: t("task.table"), right: [], bottom: [], chosen: [], key: {}, ...table };
  return [paragraph(task.join(" ")), ...matrixBlocks(bare)];
}
