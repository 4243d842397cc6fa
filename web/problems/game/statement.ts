import type { Answer } from "../../engine/saddle";
import { t } from "../../text/text";
import type { Block } from "../../ui/description/blocks";
import { posedTable } from "../../ui/description/posed";
import { pictureOf } from "../../ui/extras";
import { namingOf } from "../../ui/naming";

export function posed(answer: Answer): Block[] {
  const { heat } = pictureOf(answer, "game");
  return posedTable([t(`task.game.${answer.sense ?? "max"}`)], { heat, names: namingOf(answer) });
}
