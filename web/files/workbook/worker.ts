/** The entry of the worker that reads one workbook. A large one takes seconds, which the page must not wait out. */
import { Refusal, type Reply } from "./protocol";
import { readWorkbook } from "./read";

function replyTo(bytes: Uint8Array): Reply {
  try {
    return { workbook: readWorkbook(bytes) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.kind };
    return { failed: error instanceof Error ? error.message : String(error) };
  }
}

self.onmessage = ({ data }: MessageEvent<Uint8Array>) => postMessage(replyTo(data));
