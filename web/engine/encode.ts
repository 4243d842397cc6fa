/** How many characters are written at a time, and for how many milliseconds before the page gets a turn. */
const [PIECE, TURN] = [2 << 20, 40];

/**
 * Writes a text as UTF-8. The spare buffer, if it fits, takes it at once. A new one is several times slower to
 * fill, so it is filled in pieces.
 */
export async function encode(text: string, spare: ArrayBuffer): Promise<{ buffer: ArrayBuffer; length: number }> {
  const encoder = new TextEncoder();
  const fits = spare.byteLength > text.length;
  let bytes = new Uint8Array(fits ? spare : new ArrayBuffer(text.length + 1024));
  let [rest, length, began] = [text, 0, performance.now()];
  while (rest) {
    const piece = fits ? rest : rest.slice(0, PIECE + Number((rest.codePointAt(PIECE - 1) ?? 0) > 0xffff));
    const { read, written } = encoder.encodeInto(piece, bytes.subarray(length));
    [rest, length] = [rest.slice(read), length + written];
    if (read < piece.length) {
      const larger = new Uint8Array(length + 3 * rest.length); // which is enough for any characters
      larger.set(bytes.subarray(0, length));
      bytes = larger;
    }
    if (rest && performance.now() - began > TURN) {
      await new Promise((resume) => setTimeout(resume));
      began = performance.now();
    }
  }
  return { buffer: bytes.buffer, length };
}
