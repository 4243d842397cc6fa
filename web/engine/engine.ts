import { encode } from "./encode";
import { type FromWorker, MAX_INPUT_BYTES, type Method, type Platform, type Port, type WarmUp } from "./protocol";
import type { CallOptions, Failure, Request, Response, Test, TestRequest } from "./saddle";
import type { Edit, Edited, ExerciseRequest, ExerciseSheet, TableView, Window } from "./types";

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

/** A text, or packed arrays, whose buffer the engine takes over. */
type Input = string | ArrayBuffer;

interface JobOptions extends CallOptions {
  /** The request whose table the job is about. The object itself is the key under which the worker keeps that. */
  table?: Request;
}

interface Job extends JobOptions {
  method: Method;
  request: object;
  input: Input;
  /** It needs more than the first module has. */
  needsRest: boolean;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** Writes a number as text, and leaves anything else for the solvers to take or refuse. */
const asText = (value: unknown): unknown =>
  typeof value === "number" || typeof value === "bigint" ? String(value) : value;

/** The extras that come with a first answer. */
const FIRST_EXTRAS = ["picture", "given", "alternative", "compare"];

/** Guesses whether the first module will do for a request. A wrong guess only costs time. */
function isPlain(method: Method, { problem, limits, optional, answer, want = [] }: Partial<Request>): boolean {
  if (method !== "solve") return method === "generate";
  const isRare = problem === "bimatrix" || limits || optional;
  const isShortList = Array.isArray(want) && want.length <= FIRST_EXTRAS.length;
  return !isRare && answer === undefined && isShortList && want.every((name) => FIRST_EXTRAS.includes(name));
}

/** A queue of jobs before one worker. A running call cannot be interrupted, so stopping one replaces the worker. */
export class Engine {
  /** Settles when the first worker can take jobs. */
  readonly ready: Promise<void>;
  /** Is told the share of the download that is done. */
  onLoad: ((done: number) => void) | undefined;
  private readonly module: Promise<WebAssembly.Module>;
  private rest: Promise<WebAssembly.Module> | undefined;
  /** The worker has been given the second module, with the rest of the solvers. */
  private isComplete = false;
  private readonly queue: Job[] = [];
  private port: Port | undefined;
  private started = false;
  private everReady = false;
  private running: Job | undefined;
  private ended: Error | undefined;
  private spare = new ArrayBuffer(0);
  /** The request whose table the worker holds. */
  private kept: Request | undefined;
  /** The worker has grown too big, and is kept only as long as the jobs are about its table. */
  private grown = false;
  private settleReady: (error?: Error) => void = () => {};

  constructor(
    private readonly platform: Platform,
    private readonly warm: WarmUp = "firstAnswer",
  ) {
    this.ready = new Promise((resolve, reject) => {
      this.settleReady = (error) => (error ? reject(error) : resolve());
    });
    this.ready.catch(() => {}); // whoever waits for it, however late, is told
    this.module = platform.compile((done) => this.onLoad?.(done));
    this.replaceWorker();
  }

  async solve(
    { input, ...request }: Omit<Request, "input"> & { input: Input },
    options?: CallOptions,
  ): Promise<Response> {
    return this.enqueue("solve", request, input, options);
  }

  async generate({ size, seed, ...request }: TestRequest, options?: CallOptions): Promise<Test | Failure> {
    return this.enqueue("generate", { ...request, size: asText(size ?? 5), seed: asText(seed ?? 1) }, "", options);
  }

  exercises(request: ExerciseRequest, options?: CallOptions): Promise<ExerciseSheet> {
    return this.enqueue("exercises", request, "", options);
  }

  /** Shows a window of a request's table. Calls that follow with the same request object send no text. */
  view(table: Request, window: Window): Promise<TableView> {
    return this.inspect(table, { window });
  }

  /** Works out what an edit of a request's table comes to. */
  edit(table: Request, edit: Edit): Promise<Edited> {
    return this.inspect(table, { edit });
  }

  /** Returns an engine with a worker and a queue of its own, which shares this one's compiled module. */
  fork(): Engine {
    const compileRest = this.platform.compileRest && (() => this.compileRest());
    return new Engine({ compile: () => this.module, compileRest, spawn: (to) => this.platform.spawn(to) }, "nothing");
  }

  close(): void {
    this.end(new Error("The engine is closed."));
  }

  private inspect<T>(table: Request, question: object): Promise<T> {
    const { input, ...request } = table;
    return this.enqueue("inspect", { ...request, ...question }, input, { table });
  }

  private enqueue<T>(method: Method, request: object, input: Input, options: JobOptions = {}): Promise<T> {
    let abort = (): void => {};
    const result = new Promise<T>((resolve, reject) => {
      options.signal?.throwIfAborted();
      if (options.onProgress && typeof options.onProgress !== "function")
        throw new TypeError("onProgress must be a function.");
      if (this.ended) throw this.ended;
      const needsRest = !isPlain(method, request);
      const job = { ...options, method, request, input, needsRest, resolve: resolve as Job["resolve"], reject };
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
    const [next] = this.queue;
    if (this.grown && !this.running && next && next.table !== this.kept) this.replaceWorker();
    const job = this.started && !this.running ? this.queue.shift() : undefined;
    if (job) {
      this.running = job;
      void this.dispatch(job);
    }
    this.port?.hold(!this.started || this.running !== undefined);
  }

  private async dispatch(job: Job): Promise<void> {
    try {
      if (job.needsRest && this.platform.compileRest && !this.isComplete) {
        const rest = await this.compileRest();
        if (this.running !== job) return;
        this.port?.send({ rest }, []);
        this.isComplete = true;
      }
      const kept = job.table !== undefined && job.table === this.kept;
      const request = kept ? { ...job.request, kept } : job.request;
      const { buffer, length } = await this.bytesOf(kept ? "" : job.input);
      if (this.running === job) this.port?.send({ method: job.method, request, buffer, length }, [buffer]);
    } catch (error) {
      job.reject(error); // the rest did not load, or the request holds something that cannot be copied
      if (this.running === job) this.running = undefined;
      this.advance();
    }
  }

  /** A download that failed is tried again for the next job. */
  private async compileRest(): Promise<WebAssembly.Module> {
    this.rest ??= this.platform.compileRest?.();
    try {
      return await (this.rest as Promise<WebAssembly.Module>);
    } catch (error) {
      this.rest = undefined;
      throw new EngineError("load", (error as Error).message);
    }
  }

  private async bytesOf(input: Input): Promise<{ buffer: ArrayBuffer; length: number }> {
    if (typeof input === "string") return encode(input.slice(0, LONGEST_INPUT), this.spare);
    return { buffer: input, length: Math.min(input.byteLength, LONGEST_INPUT) };
  }

  private replaceWorker(): void {
    const warm = this.everReady ? "nothing" : this.warm;
    this.port?.stop();
    this.running = this.kept = undefined;
    this.started = this.grown = this.isComplete = false;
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
        this.kept = job?.table ?? this.kept;
        this.grown = message.memory > BIG_JOB;
        if (this.grown && !job?.table) this.replaceWorker();
        break;
      case "died":
        if (job && message.trapped && this.platform.compileRest && !this.isComplete) {
          job.needsRest = true;
          this.queue.unshift(job);
          this.replaceWorker();
        } else if (this.started) {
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
