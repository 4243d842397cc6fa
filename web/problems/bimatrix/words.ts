import type { Answer } from "../../engine/saddle";
import { pictureOf } from "../../ui/extras";
import { type Naming, namingOf } from "../../ui/naming";

/** Names the strategies, which without names of their own are A1, B1 and so on. */
export function strategiesOf(answer: Answer): Naming {
  const { strategies } = pictureOf(answer, "bimatrix");
  return { ...namingOf(answer), row: (i) => strategies[0][i] ?? "", col: (j) => strategies[1][j] ?? "" };
}
