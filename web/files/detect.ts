/** The call to the detection library. It is large, so this module loads only when a file needs it. */
import { chardet } from "jschardet";

/** The library's names for the encodings that docs/input.md promises. */
const PROMISED = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1251", "windows-1252"];

/** Returns the WHATWG name of the likeliest of them, or Windows-1252, which takes any bytes, if none fits. */
export function detectEncoding(sample: Uint8Array): string {
  // A few letters are told apart better by ranking all encodings than by ranking just these.
  const ranked = chardet.detectAll(sample, { ignoreThreshold: true, preferSuperset: true });
  const names = ranked.map(({ encoding }) => encoding?.toLowerCase() ?? "");
  const name = names.find((candidate) => PROMISED.includes(candidate)) ?? "windows-1252";
  // The library has one name for both byte order marks of UTF-16, and one of its own for UTF-8's.
  if (name === "utf-16") return sample[0] === 0xfe ? "utf-16be" : "utf-16le";
  return name.replace("-sig", "").replace("16-", "16");
}
