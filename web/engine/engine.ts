import { encode } from "./encode";
import { type FromWorker, MAX_INPUT_BYTES, type Method, type Platform, type Port } from "./protocol";
import type { CallOptions, Failure, Request, Response, Saddle, Test, TestRequest } from "./saddle";

/** Memory never shrinks, so a worker that has grown past this many bytes is replaced. */
const BIG_JOB = 192 << 20;
/** An aborted job gets this many milliseconds to end by itself, which is about what a new worker costs. */
const GRACE = 60;
/** One character more than the solvers take, so that a longer input is refused without being copied whole. */
const LONGEST_INPUT = MAX_INPUT_BYTES + 1;

/** The engine could not start, or its worker died. */
export class EngineError extends Error {
  constructor(
    readonly stage: "load" | "run",
    reason: string,
  ) {
    super(reason);
    this.name = "EngineError";
  }
}

interface Job extends CallOptions {
  method: Method;
  request: object;
  input: string;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** A queue of jobs before one worker. A running call cannot be interrupted, so stopping one replaces the worker. */
export class Engine implements Saddle {
  /** Settles when the first worker can take jobs. */
  readonly ready: Promise<void>;
  /** Is told the share of the download that is done. */
  onLoad: ((done: number) => void) | undefined;
  private readonly module: Promise<WebAssembly.Module>;
  private readonly queue: Job[] = [];
  private port: Port | undefined;
  private started = false;
  private everReady = false;
  private running: Job | undefined;
  private ended: Error | undefined;
  private spare = new ArrayBuffer(0);
  private settleReady: (error?: Error) => void = () => {};

  constructor(private readonly platform: Platform) {
    this.ready = new Promise((resolve, reject) => {
      this.settleReady = (error) => (error ? reject(error) : resolve());
    });
    this.ready.catch(() => {}); // whoever waits for it, however late, is told
    this.module = platform.compile((done) => this.onLoad?.(done));
    this.replaceWorker();
  }

  solve({ input = "", ...request }: Request, options?: CallOptions): Promise<Response> {
    if (typeof input !== "string") return Promise.reject(new TypeError("The request's input must be a string."));
    return this.enqueue("solve", request, input, options);
  }

  generate({ size = 5, seed = 1, ...request }: TestRequest, options?: CallOptions): Promise<Test | Failure> {
    return this.enqueue("generate", { ...request, size, seed: String(seed) }, "", options);
  }

  close(): void {
    this.end(new Error("The engine is closed."));
  }

  private enqueue<T>(method: Method, request: object, input: string, options: CallOptions = {}): Promise<T> {
    let abort = (): void => {};
    const result = new Promise<T>((resolve, reject) => {
      options.signal?.throwIfAborted();
      if (this.ended) throw this.ended;
      const job = { ...options, method, request, input, resolve: resolve as Job["resolve"], reject };
      abort = () => this.abort(job);
      options.signal?.addEventListener("abort", abort);
      this.queue.push(job);
      if (!this.port) this.replaceWorker();
      this.advance();
    });
    return result.finally(() => options.signal?.removeEventListener("abort", abort));
  }

  private abort(job: Job): void {
    job.reject(job.signal?.reason);
    if (this.queue.includes(job)) this.queue.splice(this.queue.indexOf(job), 1);
    else setTimeout(() => this.running === job && this.replaceWorker(), GRACE);
  }

  private advance(): void {
    const job = this.started && !this.running ? this.queue.shift() : undefined;
    if (job) {
      this.running = job;
      void this.dispatch(job);
    }
    this.port?.hold(!this.started || this.running !== undefined);
  }

  private async dispatch(job: Job): Promise<void> {
    try {
      const { buffer, length } = await encode(job.input.slice(0, LONGEST_INPUT), this.spare);
      if (this.running === job) this.port?.send({ method: job.method, request: job.request, buffer, length }, [buffer]);
    } catch (error) {
      job.reject(error); // the request holds something that cannot be copied, such as a function
      if (this.running === job) this.running = undefined;
      this.advance();
    }
  }

  private replaceWorker(): void {
    const warm = !this.everReady;
    this.port?.stop();
    this.running = undefined;
    this.started = false;
    this.spare = new ArrayBuffer(0);
    const fail = (error: unknown): void => this.end(new EngineError("load", (error as Error).message));
    try {
      const port = this.platform.spawn((message) => this.port === port && this.receive(message));
      this.port = port;
      this.module.then((module) => port.send({ module, warm }, [])).catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  private receive(message: FromWorker): void {
    const job = this.running;
    switch (message.type) {
      case "ready":
        this.started = this.everReady = true;
        this.settleReady();
        break;
      case "progress":
        if (!job?.signal?.aborted) job?.onProgress?.(message.progress);
        break;
      case "done":
        job?.resolve(message.result);
        this.running = undefined;
        this.spare = message.buffer;
        if (message.memory > BIG_JOB) this.replaceWorker();
        break;
      case "died":
        if (this.started) {
          job?.reject(new EngineError("run", message.reason));
          this.replaceWorker();
        } else if (this.everReady) {
          // A replacement did not start. The next call tries for another.
          this.port?.stop();
          this.port = undefined;
          for (const waiting of this.queue.splice(0)) waiting.reject(new EngineError("run", message.reason));
        } else {
          this.end(new EngineError("load", message.reason));
        }
    }
    this.advance();
  }

  private end(reason: Error): void {
    this.ended ??= reason;
    this.port?.stop();
    this.settleReady(reason);
    for (const job of [this.running, ...this.queue.splice(0)]) job?.reject(reason);
    this.port = this.running = undefined;
  }
}
