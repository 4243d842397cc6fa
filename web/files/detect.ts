/** The call to the detection library. This module loads only when a file is not UTF-8. */
import { analyse } from "chardet";

/** The detector is shown this many bytes, from a little before the first that is not ASCII. */
const [SAMPLE, LEAD] = [8 << 10, 1 << 10];

const CYRILLIC = { encoding: "windows-1251", names: ["windows-1251"] };
const LATIN = { encoding: "windows-1252", names: ["windows-1252", "ISO-8859-1"] };
const WIDE = ["UTF-16LE", "UTF-16BE"].map((name) => ({ encoding: name.toLowerCase(), names: [name] }));

/**
 * The candidates, of which the first wins a tie. A few short Russian words often score nothing at all,
 * and so do signs such as £, which must not become letters.
 */
const FOR_WORDS = [CYRILLIC, LATIN, ...WIDE];
const FOR_SIGNS = [LATIN, CYRILLIC];

const NON_ASCII_WORD = /[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*/g;

/** Returns the candidate that ICU's detector scores highest. It knows UTF-16 only by its byte order mark. */
export function detectEncoding(bytes: Uint8Array): string {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - LEAD);
  const sample = String.fromCharCode(...bytes.subarray(from, from + SAMPLE));
  // The words that the encoding affects count first, or English headings would outvote Russian names.
  const found = sample.match(NON_ASCII_WORD) ?? [];
  const [words, whole] = [scores(found.join(" ")), scores(sample)];
  const candidates = found.some((word) => word.length > 1) ? FOR_WORDS : FOR_SIGNS;
  return candidates.reduce((a, b) => ((words(b) - words(a) || whole(b) - whole(a)) > 0 ? b : a)).encoding;
}

/** Returns the detector's confidence in each candidate, from 0 to 100. The sample has one character for each byte. */
function scores(sample: string): (candidate: { names: string[] }) => number {
  const ranked = analyse(Uint8Array.from(sample, (character) => character.charCodeAt(0)));
  return ({ names }) => ranked.find(({ name }) => names.includes(name))?.confidence ?? 0;
}
