import { piecesOf } from "./pieces";

/**
 * Writes a text as UTF-8. The spare buffer, if it fits, takes it at once. A new one is several times slower to
 * fill, so it is filled in pieces.
 */
export async function encode(text: string, spare: ArrayBuffer): Promise<{ buffer: ArrayBuffer; length: number }> {
  const encoder = new TextEncoder();
  const fits = spare.byteLength > text.length;
  let bytes = new Uint8Array(fits ? spare : new ArrayBuffer(text.length + 1024));
  let [unread, length] = [text.length, 0];
  const write = (piece: string): string => {
    const { read, written } = encoder.encodeInto(piece, bytes.subarray(length));
    unread -= read;
    length += written;
    return piece.slice(read);
  };
  for await (const piece of fits ? [text] : piecesOf(text)) {
    const overflow = write(piece);
    if (!overflow) continue;
    const larger = new Uint8Array(length + 3 * unread); // which is enough for any characters
    larger.set(bytes.subarray(0, length));
    bytes = larger;
    write(overflow);
  }
  return { buffer: bytes.buffer, length };
}
