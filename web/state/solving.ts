import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isBlank } from "../drafts/doc";
import type { Engine, EngineError } from "../engine/engine";
import type { Answer, Message, Problem, Progress, Request } from "../engine/saddle";
import { messageOf } from "../text/errors";
import { language, say, t } from "../text/text";
import { requestOf } from "./doc";
import { errorOf } from "./file";
import type { ProblemSetups } from "./problems";
import { questionOn, siblingIn } from "./questions";
import type { Workspace } from "./workspace";

export type State = "loading" | "empty" | "solving" | "solved" | "asking" | "error" | "cancelled";

/** An input this long is solved only after a pause in the typing, and with no more extras than its picture. */
const LONG_INPUT = 100_000;
const PAUSE = 200;

/** An answer, and the request that it belongs to. */
export interface Result {
  request: Request;
  answer: Answer;
}

/** An error or a question. If it is the engine that failed, `remedy` is what may help. */
export type Hindrance = Message & { remedy?: "reload" | "retry" };

export const engineFailure = (error: unknown): Hindrance =>
  (error as Partial<EngineError>).stage === "load"
    ? { ...messageOf(error, "engine.load"), remedy: "reload" }
    : { ...messageOf(error, "engine.died"), remedy: "retry" };

/** Adds the page's language, in which the solvers write cells for a spreadsheet. Any output may turn out to be such cells. */
const localized = (request: Request): Request => ({ ...request, locale: language.value });

/** Solves whatever the workspace holds, whenever it changes. */
export class Solving {
  readonly state = signal<State>("loading");
  readonly progress = signal<Pick<Progress, "phase" | "done">>({ phase: "load", done: 0 });
  /** The last answer. Unless the state is "solved", it belongs to an earlier input. */
  readonly result = signal<Result | undefined>(undefined);
  readonly error = signal<Hindrance | undefined>(undefined);
  /** The last answer to this document, which outlasts a slip in the typing. The question is worded from it. */
  readonly last = signal<Answer | undefined>(undefined);

  private readonly attempt = signal(0);
  private stop = new AbortController();
  private loaded = false;
  /** The document that the last answer is to. */
  private opening: symbol | undefined;
  private loading: AbortController | undefined;

  constructor(
    readonly engine: Engine,
    private readonly setups: ProblemSetups,
    private readonly workspace: Workspace,
  ) {
    engine.onLoad = (done) => {
      if (!this.loaded) this.progress.value = { phase: "load", done };
    };
    this.engine.ready.then(
      () => {
        this.loaded = true;
        if (this.state.value === "loading") this.state.value = "solving";
      },
      (error) => this.settle("error", undefined, engineFailure(error)),
    );
  }

  follow(): void {
    const { workspace } = this;
    // The user's own answer is not part of the request, so typing one solves nothing again.
    const input = computed(() => workspace.doc.value.input);
    const options = computed(() => workspace.doc.value.options);
    const unasked = computed(() => workspace.doc.value.unasked);
    const fileError = computed(() => errorOf(workspace.file.value));
    effect(() => {
      const request = localized(requestOf(workspace.problem.value, { input: input.value, options: options.value }));
      const error = workspace.openError.value ?? fileError.value;
      this.loading = workspace.loading.value;
      void [this.attempt.value, unasked.value];
      untracked(() => this.start(request, error));
    });
  }

  /** Solves a request on the side, leaving the state as it is. It rejects if the request is refused. */
  async answerTo(request: Request): Promise<Answer> {
    const response = await this.engine.solve(localized(request));
    if (response.error) throw new Error(say(response.error));
    return response;
  }

  /** Resolves once the page shows the answer to what is open, and rejects if there is none. */
  async settled(): Promise<void> {
    let stop = (): void => {};
    await new Promise<void>((resume) => {
      stop = this.state.subscribe((state) => state !== "solving" && resume());
    });
    stop();
    if (this.error.value) throw new Error(say(this.error.value));
    await new Promise(requestAnimationFrame);
  }

  /** Stops the solver, or else the reading of a workbook, which goes back to the text that was there. */
  cancel(): void {
    this.stop.abort();
    if (this.loading) this.loading.abort();
    else this.settle("cancelled");
  }

  retry(): void {
    this.attempt.value++;
  }

  private start(request: Request, error: Message | undefined): void {
    const busy = this.state.value === "solving";
    this.stop.abort();
    this.stop = new AbortController();
    if (this.loading) {
      this.progress.value = { phase: "read", done: 0 };
      this.settle("solving");
    } else if (error) this.settle("error", undefined, error);
    else if (isBlank(request.input) || request.input === t(`${request.problem}.newTable`)) this.settle("empty");
    else void this.solve(request, this.stop.signal, busy);
  }

  private async solve(request: Request, signal: AbortSignal, typing: boolean): Promise<void> {
    const last = this.result.value;
    this.settle(this.loaded ? "solving" : "loading", last?.request.problem === request.problem ? last : undefined);
    if (this.loaded) this.progress.value = { phase: "read", done: 0 };
    const long = request.input.length > LONG_INPUT;
    // Handing a long input over takes a while, so the page is drawn first.
    if (long) await new Promise((resume) => setTimeout(resume, typing ? PAUSE : 20));
    const alsoWanted = long ? undefined : this.setups[request.problem].alsoWant?.(request);
    const want: Request["want"] = ["picture", ...(alsoWanted ?? [])];
    try {
      const onProgress = (progress: Progress): void => {
        this.progress.value = progress;
      };
      const response = await this.engine.solve({ ...request, want }, { signal, onProgress });
      const isUndirected = this.workspace.doc.value.unasked && !request.sense;
      if (response.error) {
        const sibling = isUndirected && (await this.siblingFor(request, response.error, signal));
        if (signal.aborted) return;
        if (sibling) this.workspace.recast(sibling);
        else this.settle(response.error.question ? "asking" : "error", undefined, response.error);
      } else if (!signal.aborted) {
        const { options, unasked } = this.workspace.doc.value;
        const usual = unasked && this.setups[request.problem].usual?.(response, options);
        if (usual) this.workspace.setOptions(usual);
        else this.take(request, response, isUndirected ? questionOn(response, this.setups) : undefined);
      }
    } catch (error) {
      if (!signal.aborted) this.settle("error", undefined, engineFailure(error));
    }
  }

  /** Shows an answer or, if there is a question on it, only its headings. */
  private take(request: Request, answer: Answer, question: Message | undefined): void {
    const { sense: _, ...undirected } = answer;
    batch(() => {
      this.last.value = question ? undirected : answer;
      this.opening = this.workspace.opening.value;
      if (question) this.settle("asking", undefined, question);
      else this.settle("solved", { request, answer });
    });
  }

  /** Returns the tab's other problem, if a text that was refused is one for that. */
  private async siblingFor(request: Request, error: Message, signal: AbortSignal): Promise<Problem | undefined> {
    const problem = siblingIn(error, request.problem, this.setups);
    if (!problem || error.question) return undefined;
    if (error.certain) return problem;
    const trial = await this.engine.solve({ ...request, problem }, { signal });
    return trial.error ? undefined : problem;
  }

  private settle(state: State, result?: Result, error?: Hindrance): void {
    batch(() => {
      const { opening, problem } = this.workspace;
      const isSame =
        this.last.value?.problem === problem.value && (state === "solving" || this.opening === opening.value);
      if (!isSame) this.last.value = undefined;
      this.state.value = state;
      this.result.value = result;
      this.error.value = error;
    });
  }
}
