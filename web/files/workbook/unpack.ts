import { unzipSync, zipSync } from "fflate";
import { MAX_INPUT_BYTES } from "../../engine/protocol";
import { Refusal } from "./protocol";

/** The parts that can be large and hold none of the sheets' cells. */
const UNUSED = /\/(charts|drawings|externalLinks|pivotCache)\/|calcChain/i;

/**
 * Unpacks the parts of an .xlsx file within the limit on an input, and stores them again uncompressed.
 * SheetJS would unpack every part, to any size.
 */
export function unpack(bytes: Uint8Array): Uint8Array {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/i.test(name) || UNUSED.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > MAX_INPUT_BYTES) throw new Refusal("tooLarge");
      return true;
    },
  });
  if (!Object.keys(parts).some((name) => /workbook\d*\.xml$/i.test(name))) throw new Refusal("notWorkbook");
  return zipSync(parts, { level: 0 });
}
