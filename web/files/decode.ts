/** Turns a file's bytes into text. internal/textfile does the same for the command line. */

/** The WHATWG names of the encodings that the user may choose among. */
export const ENCODINGS = [
  ...["utf-8", "utf-16le", "utf-16be"],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258, 874].map((page) => `windows-${page}`),
  ...["iso-8859-2", "iso-8859-5", "iso-8859-15", "koi8-r", "koi8-u", "ibm866", "macintosh", "x-mac-cyrillic"],
  ...["gb18030", "big5", "shift_jis", "euc-jp", "euc-kr"],
];

/** The detector is shown this many bytes, from a little before the first that is not plain ASCII. */
const [SAMPLE, LEAD] = [64 << 10, 1 << 10];

/** Returns the text, without a byte order mark. */
export const decode = (bytes: Uint8Array, encoding: string): string => new TextDecoder(encoding).decode(bytes);

/** Returns the WHATWG name of the likeliest encoding. Plain ASCII holds nothing to detect, and loads no detector. */
export async function encodingOf(bytes: Uint8Array): Promise<string> {
  const first = plainLength(bytes);
  if (first === bytes.length) return "utf-8";
  const from = Math.max(0, first - LEAD) & ~1; // UTF-16 comes in pairs
  const sample = bytes.subarray(from, from + SAMPLE);
  return utf16Of(sample) ?? (await import("./detect")).detectEncoding(sample);
}

/** The library knows UTF-16 by its words, and misses a table. There each digit has a zero byte, on the same side. */
function utf16Of(sample: Uint8Array): string | undefined {
  const zeros = (side: number): number => sample.filter((byte, k) => byte === 0 && k % 2 === side).length;
  return ["utf-16be", "utf-16le"].find(
    (_, side) => 16 * zeros(side) > sample.length && zeros(side) > 8 * zeros(1 - side),
  );
}

/** Counts the leading bytes that are from 1 to 127. */
function plainLength(bytes: Uint8Array): number {
  for (let k = 0; k < bytes.length; k++) {
    const byte = bytes[k] as number;
    if (byte === 0 || byte > 0x7f) return k;
  }
  return bytes.length;
}
