/** Brings a file into the workspace. */
import { yieldTurn } from "../engine/pieces";
import { MAX_INPUT_BYTES } from "../engine/protocol";
import { decode, encodingOf } from "../files/decode";
import { messageOf, tooLarge, UserError } from "../text/errors";
import { message } from "../text/text";
import type { EncodedFile, Workspace } from "./workspace";

const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

function checkSize(bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw tooLarge("limit.bytes");
}

/** Opens a text file or a workbook in the current tab. */
export async function openFile(workspace: Workspace, file: Blob): Promise<void> {
  try {
    checkSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const zipped = ZIP_SIGNATURE.every((byte, k) => bytes[k] === byte);
    await (zipped ? openWorkbook : openText)(workspace, bytes);
  } catch (error) {
    workspace.openError.value = messageOf(error, "file.unreadable");
  }
}

async function openText(workspace: Workspace, bytes: Uint8Array): Promise<void> {
  const encoding = await encodingOf(bytes);
  await show(workspace, decode(bytes, encoding), encoding === "utf-8" ? undefined : { bytes, encoding });
}

async function openWorkbook(workspace: Workspace, bytes: Uint8Array): Promise<void> {
  const { readSheet } = await import("../files/workbook");
  const { text, name, others } = await readSheet(bytes, checkSize);
  await show(workspace, text);
  if (others) workspace.notice.value = message("file.sheet", { name, n: others });
}

async function show(workspace: Workspace, text: string, file?: EncodedFile): Promise<void> {
  checkSize(text.length);
  if (!/\S/.test(text)) throw new UserError("text.empty");
  await yieldTurn(); // decoding and showing each get a frame of their own
  workspace.replaceInput(text, file);
}
