import type { Answer } from "../../engine/saddle";
import { message } from "../../text/text";
import type { Block } from "../../ui/description/blocks";
import { posedTable } from "../../ui/description/posed";
import { pictureOf } from "../../ui/extras";
import { namingOf, sayOf } from "../../ui/naming";

export function posed(answer: Answer): Block[] {
  const { heat } = pictureOf(answer, "game");
  return posedTable([sayOf(answer, message(`task.game.${answer.sense ?? "max"}`))], { heat, names: namingOf(answer) });
}
