/** The engine's platform in a browser. */
import type { FromWorker, Port } from "./protocol";

export function spawnWorker(url: string | URL, receive: (message: FromWorker) => void): Port {
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => receive({ type: "died", reason: event.message ?? "the worker's script did not load" });
  return {
    send: (message, transfer) => worker.postMessage(message, transfer),
    stop: () => worker.terminate(),
    hold() {},
  };
}

/** A blob's address works as a worker's where a file's or another origin's does not. */
export function scriptAddress(source: string): string {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/** Downloads and compiles WebAssembly of a known size, whatever type the host says that it is. */
export async function fetchModule(
  url: string | URL,
  size = 1,
  onProgress: (done: number) => void = () => {},
): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  // A failed download is reported by the compiler, which reads the same stream.
  count(response.clone(), (bytes) => onProgress(Math.min(1, bytes / size))).catch(() => {});
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

async function count(response: Response, report: (bytes: number) => void): Promise<void> {
  const reader = response.body?.getReader();
  let bytes = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    report(bytes);
  }
}
