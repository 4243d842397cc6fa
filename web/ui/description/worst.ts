import type { Answer } from "../../engine/saddle";
import { t } from "../../text/text";
import type { Block } from "./blocks";
import { paragraph } from "./blocks";

/** Says what the worst cell is, if that was the objective, and by which draw any ties were broken. */
export function worstBlocks({ worstDecimal, terms, ranks, sense = "min" }: Answer): Block[] {
  const said = [
    worstDecimal && !ranks && t(`worst.is.${sense}`, { worst: worstDecimal }),
    terms?.seed && t("worst.drawn", { seed: terms.seed }),
  ].filter(Boolean);
  return said.length ? [paragraph(said.join(" "))] : [];
}
