import type { Answer } from "../../engine/saddle";
import { message, t } from "../../text/text";
import type { Block } from "../../ui/description/blocks";
import { aimOf, ifInfeasible, posedTable } from "../../ui/description/posed";
import { pictureOf } from "../../ui/extras";
import { namingOf, sayOf } from "../../ui/naming";

export function posed(answer: Answer): Block[] {
  const { heat } = pictureOf(answer, "assignment");
  const shape = heat.rows === heat.cols ? "square" : heat.rows < heat.cols ? "wide" : "tall";
  const isContests = answer.contest && answer.sense === "max";
  const task = isContests
    ? [t("task.assignment.contest")]
    : [sayOf(answer, message(`task.assignment.${shape}`)), aimOf(answer)];
  return posedTable([...task, ...ifInfeasible(heat)], { heat, names: namingOf(answer) });
}
