import type { Answer } from "../../engine/saddle";
import { t } from "../../text/text";
import type { Block } from "../../ui/description/blocks";
import { posedTable } from "../../ui/description/posed";
import { pictureOf } from "../../ui/extras";
import { strategiesOf } from "./words";

export function posed(answer: Answer): Block[] {
  const { heat, players } = pictureOf(answer, "bimatrix");
  // The stars mark the best replies.
  const cells = heat.cells?.map((cell) => cell.replaceAll("*", ""));
  return posedTable([t(`task.bimatrix.${answer.sense ?? "max"}`, { row: players[0], col: players[1] })], {
    heat: cells ? { ...heat, cells } : heat,
    names: strategiesOf(answer),
  });
}
