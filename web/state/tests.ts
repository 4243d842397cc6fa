/** What the user has in each problem's tests. It is apart from the documents, and lasts as long as the browser tab. */
import { signal } from "@preact/signals";
import { recall, remember } from "../drafts/session";
import type { Problem, Verdict } from "../engine/saddle";

const KEY = "saddle:tests";

export interface RoundTest {
  family: string;
  input: string;
  answer: string;
  verdict?: Verdict | undefined;
}

export interface Round {
  seed: number;
  tests: RoundTest[];
  /** The test in view. Past the last one, the round is over. */
  at: number;
  /** The form of the answers. */
  as: string;
}

/** The size and the seed are as they were typed. */
interface TestSettings {
  family: string;
  size: string;
  seed: string;
  round?: Round;
}

const settings = signal(recall<Partial<Record<Problem, TestSettings>>>(KEY) ?? {});

export const testsOf = (problem: Problem): TestSettings =>
  settings.value[problem] ?? { family: "random", size: "5", seed: "1" };

export function changeTests(problem: Problem, change: Partial<TestSettings>): void {
  settings.value = { ...settings.value, [problem]: { ...testsOf(problem), ...change } };
  remember(KEY, settings.value);
}

export function isInRound(problem: Problem): boolean {
  const { round } = testsOf(problem);
  return round !== undefined && round.at < round.tests.length;
}
