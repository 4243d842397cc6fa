/** Brings a file into the workspace. */
import { batch } from "@preact/signals";
import { isBlank } from "../drafts/doc";
import { yieldTurn } from "../engine/pieces";
import { MAX_INPUT_BYTES } from "../engine/protocol";
import { readText } from "../files/decode";
import { readInWorker } from "../files/workbook/client";
import { messageOf, tooLarge, UserError } from "../text/errors";
import { openWorkbook } from "./sheets";
import type { Workspace } from "./workspace";

const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];
/** A compound file, which is what holds both an .xls and an encrypted .xlsx. */
const COMPOUND_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];

/** Opens a text file or a workbook in the current tab. */
export async function openFile(workspace: Workspace, file: File, workbookWorker: string | URL): Promise<void> {
  try {
    workspace.loading.value?.abort();
    if (file.size > MAX_INPUT_BYTES) throw tooLarge("limit.bytes");
    const bytes = new Uint8Array(await file.arrayBuffer());
    const startsWith = (signature: number[]): boolean => signature.every((byte, k) => bytes[k] === byte);
    if (startsWith(COMPOUND_SIGNATURE)) throw new UserError("file.oldOrLocked");
    await (startsWith(ZIP_SIGNATURE)
      ? openZip(workspace, file.name, bytes, workbookWorker)
      : openText(workspace, file.name, bytes));
  } catch (error) {
    workspace.openError.value = messageOf(error, "file.unreadable");
  }
}

/** No list of candidates is longer, in bytes. */
const LONGEST_CANDIDATES = 1 << 20;

/** Takes a text file for the candidates of the open points. */
export async function openCandidates(workspace: Workspace, file: File): Promise<void> {
  try {
    if (file.size > LONGEST_CANDIDATES) throw new UserError("file.noCandidates");
    const { text } = await readText(new Uint8Array(await file.arrayBuffer()));
    if (text.includes("\0")) throw new UserError("file.noCandidates");
    workspace.setOptions({ candidates: text });
  } catch (error) {
    workspace.notice.value = messageOf(error, "file.unreadable");
  }
}

async function openText(workspace: Workspace, name: string, bytes: Uint8Array): Promise<void> {
  const { text, encoding } = await readText(bytes);
  if (isBlank(text)) throw new UserError("text.empty");
  await yieldTurn(); // decoding and showing each get a frame of their own
  // UTF-16 without a byte order mark can be valid UTF-8 too. The reader refuses its zeros, and points to the menu.
  const needsMenu = encoding !== "utf-8" || text.includes("\0");
  workspace.replaceInput(text, { name, file: needsMenu ? { bytes, encoding } : undefined });
}

async function openZip(workspace: Workspace, name: string, bytes: Uint8Array, worker: string | URL): Promise<void> {
  const loading = new AbortController();
  loading.signal.addEventListener("abort", () => {
    if (workspace.loading.value === loading) workspace.loading.value = undefined;
  });
  workspace.loading.value = loading;
  // The old text must not be solved again between the end of the loading and its outcome.
  const finish = (outcome: () => void): void =>
    batch(() => {
      if (loading.signal.aborted) return;
      loading.abort();
      outcome();
    });
  await readInWorker(worker, bytes, loading.signal).then(
    (workbook) => finish(() => openWorkbook(workspace, { ...workbook, name })),
    (error) =>
      finish(() => {
        workspace.openError.value = messageOf(error, "file.unreadable");
      }),
  );
}
