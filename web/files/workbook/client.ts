/** The page's end of the worker that reads a workbook. The worker's script, with its library, loads only here. */
import { tooLarge, UserError } from "../../text/errors";
import type { Reply, Workbook } from "./protocol";

/** Starts a worker, hands the bytes over to it, and ends it after its reply or on the signal. */
export async function readInWorker(script: string | URL, bytes: Uint8Array, signal: AbortSignal): Promise<Workbook> {
  const worker = new Worker(script);
  const reply = await new Promise<Reply>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ failed: message ?? "the worker's script did not load" });
    worker.postMessage(bytes, [bytes.buffer]);
  }).finally(() => worker.terminate());
  if ("workbook" in reply) return reply.workbook;
  if ("failed" in reply) throw new Error(reply.failed);
  throw reply.refused === "tooLarge" ? tooLarge("limit.bytes") : new UserError("file.notWorkbook");
}
