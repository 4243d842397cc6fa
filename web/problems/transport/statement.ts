import type { Answer, Load, Loads } from "../../engine/saddle";
import { message, t } from "../../text/text";
import type { Block } from "../../ui/description/blocks";
import type { Margin } from "../../ui/description/matrix";
import { aimOf, ifInfeasible, posedTable } from "../../ui/description/posed";
import { pictureOf } from "../../ui/extras";
import { namingOf, sayOf } from "../../ui/naming";
import { wordConditions } from "./wording";

const isRange = ({ least, most }: Load): boolean => Boolean(least) && least !== most;
const amountOf = (load: Load): string => (isRange(load) ? `${load.least}–${load.most}` : load.most);

export function posed(answer: Answer): Block[] {
  const loads = answer.loads as Loads;
  const kind = answer.ranks ? "ranked" : "plain";
  const margin = (side: "rows" | "cols"): Margin[] => [
    { title: t(`task.transport.${kind}.${side}`), texts: loads[side].map(amountOf) },
  ];
  const once = answer.terms?.once === "yes" ? [t("task.transport.once")] : [];
  const { heat } = pictureOf(answer, "transport");
  const hasRanges = [...loads.rows, ...loads.cols].some(isRange);
  const task = [
    sayOf(answer, message(`task.transport.${kind}`)),
    ...once,
    ...wordConditions(answer),
    aimOf(answer),
    ...(answer.ranks ? [] : ifInfeasible(heat, hasRanges)),
  ];
  return posedTable(task, { heat, names: namingOf(answer), right: margin("rows"), bottom: margin("cols") });
}
