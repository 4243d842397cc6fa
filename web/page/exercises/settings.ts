/** What the teacher has set for each problem's exercises. It lasts as long as the browser tab. */
import { signal } from "@preact/signals";
import { recall, remember } from "../../drafts/session";
import type { Problem } from "../../engine/saddle";
import type { ExerciseSettings } from "../../engine/types";

export type Setting = keyof ExerciseSettings;
/** As they were typed. One that is absent or empty has its default. */
export type Typed = Partial<Record<Setting, string>>;

const KEY = "saddle:exercises";

const typed = signal(recall<Partial<Record<Problem, Typed>>>(KEY) ?? {});

export const typedFor = (problem: Problem): Typed => typed.value[problem] ?? {};

export function changeTyped(problem: Problem, change: Typed): void {
  typed.value = { ...typed.value, [problem]: { ...typedFor(problem), ...change } };
  remember(KEY, typed.value);
}

/** Takes any dash for a minus, and drops spaces. The solvers check the rest. */
export const settingsOf = (texts: Typed): ExerciseSettings =>
  Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [name, text.replace(/[−–—]/g, "-").replace(/\s/g, "")]),
  );
