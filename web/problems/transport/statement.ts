import type { Answer, Load, Loads } from "../../engine/saddle";
import { t } from "../../text/text";
import type { Block } from "../../ui/description/blocks";
import type { Margin } from "../../ui/description/matrix";
import { aimOf, posedTable } from "../../ui/description/posed";
import { pictureOf } from "../../ui/extras";
import { namingOf } from "../../ui/naming";

const amountOf = ({ least, most }: Load): string => (least && least !== most ? `${least}–${most}` : most);

export function posed(answer: Answer): Block[] {
  const loads = answer.loads as Loads;
  const kind = answer.ranks ? "ranked" : "plain";
  const margin = (side: "rows" | "cols"): Margin[] => [
    { title: t(`task.transport.${kind}.${side}`), texts: loads[side].map(amountOf) },
  ];
  const once = answer.terms?.once === "yes" ? [t("task.transport.once")] : [];
  return posedTable([t(`task.transport.${kind}`), ...once, aimOf(answer)], {
    heat: pictureOf(answer, "transport").heat,
    names: namingOf(answer),
    right: margin("rows"),
    bottom: margin("cols"),
  });
}
