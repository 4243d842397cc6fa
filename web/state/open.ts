import { yieldTurn } from "../engine/pieces";
import { MAX_INPUT_BYTES } from "../engine/protocol";
import { decode } from "../files/decode";
import { tooLarge, UserError, userErrorOf } from "../text/errors";
import type { Workspace } from "./workspace";

function checkSize(bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw tooLarge("limit.bytes");
}

/** Opens a text file or a workbook in the current tab. */
export async function openFile(workspace: Workspace, file: File): Promise<void> {
  try {
    checkSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const zipped = [0x50, 0x4b, 3, 4].every((byte, k) => bytes[k] === byte);
    const sheet = zipped ? await (await import("../files/workbook")).readSheet(bytes, checkSize) : undefined;
    const text = sheet?.text ?? decode(bytes);
    checkSize(text.length);
    if (text.slice(0, 4096).includes("\0")) throw new UserError("text.binary");
    if (!/\S/.test(text)) throw new UserError("text.empty");
    await yieldTurn(); // decoding and showing each get a frame of their own
    workspace.replaceInput(text);
    if (sheet?.others)
      workspace.notice.value = new UserError("file.sheet", { name: sheet.name, n: String(sheet.others) });
  } catch (error) {
    workspace.openError.value = userErrorOf(error, "file.unreadable");
  }
}
