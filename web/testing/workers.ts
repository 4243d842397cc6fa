import type { Call, FromWorker, Platform, Port, ToWorker } from "../engine/protocol";

/** A worker that does nothing until a test answers for it. */
export class FakeWorker implements Port {
  readonly calls: Call[] = [];
  warm: string | undefined;
  /** How often it was given the rest of the solvers. */
  rests = 0;
  stopped = false;
  held = false;

  constructor(readonly post: (message: FromWorker) => void) {}

  send(message: ToWorker): void {
    if ("module" in message) this.warm = message.warm;
    else if ("rest" in message) this.rests++;
    else this.calls.push(structuredClone(message));
  }

  stop(): void {
    this.stopped = true;
  }

  hold(busy: boolean): void {
    this.held = busy;
  }

  /** The text of each call so far. */
  inputs(): string[] {
    return this.calls.map(({ buffer, length }) => new TextDecoder().decode(new Uint8Array(buffer, 0, length)));
  }

  finish(result: unknown, memory = 0): void {
    this.post({ type: "done", result, buffer: new ArrayBuffer(16), memory });
  }
}

export class FakePlatform implements Platform {
  readonly workers: FakeWorker[] = [];
  compileRest: Platform["compileRest"];

  async compile(): Promise<WebAssembly.Module> {
    return {};
  }

  spawn(receive: (message: FromWorker) => void): Port {
    this.workers.push(new FakeWorker(receive));
    return this.latest();
  }

  latest(): FakeWorker {
    return this.workers.at(-1) as FakeWorker;
  }
}
