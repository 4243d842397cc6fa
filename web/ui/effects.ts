import { useEffect } from "preact/hooks";

/** An effect whose signal is aborted when its inputs change or its component goes. Without inputs it runs once. */
export function useAbortableEffect(effect: (signal: AbortSignal) => unknown, inputs: unknown[] = []): void {
  useEffect(() => {
    const stop = new AbortController();
    effect(stop.signal);
    return () => stop.abort();
  }, inputs);
}

/** Resolves after so many milliseconds, or never if the signal is aborted first. */
export const delay = (milliseconds: number, signal: AbortSignal): Promise<void> =>
  new Promise((resume) => setTimeout(() => signal.aborted || resume(), milliseconds));
