import assert from "node:assert/strict";
import { test } from "node:test";
import { encode } from "./encode";
import { PIECE } from "./pieces";

test("a text is written whole, whatever the spare buffer and wherever the pieces end", async () => {
  const texts = ["", "1 2", "я".repeat(5000), `${"1".repeat(PIECE - 1)}😀${"я".repeat(PIECE)}€`];
  for (const text of texts) {
    for (const room of [0, text.length + 1, 3 * text.length + 1]) {
      const { buffer, length } = await encode(text, new ArrayBuffer(room));
      assert.ok(
        Buffer.from(buffer, 0, length).equals(Buffer.from(text)),
        `${text.length} characters, room for ${room}`,
      );
    }
  }
});

test("a spare buffer that fits is used again", async () => {
  const spare = new ArrayBuffer(16);
  assert.equal((await encode("1 2", spare)).buffer, spare);
});
