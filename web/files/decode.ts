/** Turns a file's bytes into text. internal/textfile makes the same choices for the command line. */
export function decode(bytes: Uint8Array): string {
  // Digits and separators are half zeros in UTF-16, all on one side.
  const head = bytes.subarray(0, 4096);
  const [even = 0, odd = 0] = [0, 1].map((side) => head.filter((byte, k) => byte === 0 && k % 2 === side).length);
  const mark = ((head[0] ?? 0) << 8) | (head[1] ?? 0);
  const many = Math.floor(head.length / 8);
  if (mark === 0xfffe || (odd > many && even === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if (mark === 0xfeff || (even > many && odd === 0)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(isCyrillic(bytes) ? "windows-1251" : "windows-1252").decode(bytes);
  }
}

/** Cyrillic letters come in whole words, and accented Latin ones one at a time. */
function isCyrillic(bytes: Uint8Array): boolean {
  let [letters, following, before] = [0, 0, false];
  for (const byte of bytes) {
    if (byte >= 0xc0) letters++;
    if (byte >= 0xc0 && before) following++;
    before = byte >= 0xc0;
  }
  return letters > 0 && 2 * following >= letters;
}
