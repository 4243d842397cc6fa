/** Hooks for what is worked out only when a part of the page asks for it. */
import { useState } from "preact/hooks";
import type { ExtraOf } from "../engine/extras";
import type { Answer, Problem, Request } from "../engine/saddle";
import type { Extras } from "../engine/types";
import { engineFailure } from "../state/solving";
import { useApp } from "./app";
import { delay, useAbortableEffect } from "./effects";
import { type Asked, extraOf } from "./extras";

/**
 * Solves the current input again with more fields, after a pause in milliseconds. It never returns
 * what belongs to another input or other fields.
 */
export function useAsk(fields: Partial<Request> | undefined, pause = 0): Asked<Answer> {
  const { solving } = useApp();
  const result = solving.state.value === "solved" ? solving.result.value : undefined;
  const key = JSON.stringify(fields);
  const [last, setLast] = useState<Asked<Answer> & { result?: unknown; key?: string }>({});
  const ask = async (signal: AbortSignal): Promise<void> => {
    if (!result || !key) return;
    await delay(pause, signal);
    const response = await solving.engine
      .solve({ ...result.request, ...JSON.parse(key) }, { signal })
      .catch((error) => ({ error: engineFailure(error) }));
    if (!signal.aborted)
      setLast({ result, key, ...(response.error ? { refused: response.error } : { value: response }) });
  };
  useAbortableEffect(ask, [solving, result, key, pause]);
  return last.result === result && last.key === key ? last : {};
}

/** Returns an extra of the current answer, and asks for it unless it came with that answer. */
export function useExtra<P extends Problem, Name extends ExtraOf<P>>(
  problem: P,
  name: Name,
  fields?: Partial<Request>,
  pause = 0,
): Asked<Extras[P][Name]> {
  const given = useApp().solving.result.value?.answer;
  const came = !fields && given?.extras?.[name] !== undefined;
  const { value, refused } = useAsk(came ? undefined : { ...fields, want: [name] }, pause);
  return refused ? { refused } : extraOf(came ? given : value, problem, name);
}
