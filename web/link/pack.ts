/** zlib data as base64url. zlib's checksum is what shows that a link was cut or changed. */

export class TooLarge extends Error {}

export async function deflate(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Unpacks piece by piece, and gives up as soon as there are more than `most` bytes. */
export async function inflate(packed: string, most: number): Promise<Blob> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  // One piece can unpack to a thousand times its size, so they are fed in small.
  const piece = 16 << 10;
  let at = 0;
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      const bytes = new Uint8Array(Math.min(piece, binary.length - at));
      for (let k = 0; k < bytes.length; k++) bytes[k] = binary.charCodeAt(at++);
      if (bytes.length) controller.enqueue(bytes);
      else controller.close();
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let chunk = await reader.read(); chunk.value; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > most) {
      await reader.cancel();
      throw new TooLarge();
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks);
}
