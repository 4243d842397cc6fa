import type { Progress } from "./saddle";

/** The limit of solvers/internal/limit, which is needed before any text reaches the solvers. */
export const MAX_INPUT_BYTES = 128 << 20;

export type Method = "solve" | "generate" | "exercises" | "inspect";

/** The input travels as the first `length` bytes of a buffer that is handed over, and handed back. */
export interface Call {
  method: Method;
  request: object;
  buffer: ArrayBuffer;
  length: number;
}

/**
 * What a new worker runs ahead of any call, so that it is compiled for later workers too. The solvers take most of a
 * second, which pays for a program with large inputs, but not for each visit to the page.
 */
export type WarmUp = "nothing" | "firstAnswer" | "solvers";

export type ToWorker = { module: WebAssembly.Module; warm: WarmUp } | { rest: WebAssembly.Module } | Call;

export type FromWorker =
  | { type: "ready" }
  | { type: "progress"; progress: Progress }
  | { type: "done"; result: unknown; buffer: ArrayBuffer; memory: number }
  | { type: "died"; reason: string; trapped?: boolean };

/** A worker, as the engine sees it in a browser or in Node. */
export interface Port {
  send(message: ToWorker, transfer: ArrayBuffer[]): void;
  stop(): void;
  /** Says whether the worker should keep the process alive. */
  hold(busy: boolean): void;
}

/** What a build hands to the engine. */
export interface Platform {
  compile(onProgress: (done: number) => void): Promise<WebAssembly.Module>;
  /** If there is one, the first module has only what a plain answer needs, and traps on anything else. */
  compileRest?: (() => Promise<WebAssembly.Module>) | undefined;
  spawn(receive: (message: FromWorker) => void): Port;
}
