/** Variants for a class. They are loaded when first shown. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Message, Problem } from "../../engine/saddle";
import type { ExerciseRequest } from "../../engine/types";
import { engineFailure } from "../../state/solving";
import { language, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { delay, useAbortableEffect } from "../../ui/effects";
import { Deliveries } from "./Deliveries";
import type { Sheet } from "./documents";
import { Form, wordRefusal } from "./Form";
import { Preview } from "./Preview";
import { settingsOf, typedFor } from "./settings";

/** How long the typing must pause, in milliseconds, before the variants are made again. */
const PAUSE = 250;

/** A sheet, or why there is none. */
interface Made extends Sheet {
  /** The request, as JSON. */
  asked: string;
  problem: Problem;
  error?: Message | undefined;
}

export function Exercises(): JSX.Element {
  const { workspace } = useApp();
  const open = workspace.problem.value;
  const [problem, choose] = useState(open);
  useEffect(() => choose(open), [open]);
  const request = { problem, locale: language.value, ...settingsOf(typedFor(problem)) };
  const made = useMade(request);
  const current = made?.problem === problem ? made : undefined;
  const ready = current?.asked === JSON.stringify(request);
  return (
    <div class="exercises" aria-busy={!ready}>
      <p class="muted">{t("exercises.about")}</p>
      <Form problem={problem} choose={choose} settings={current?.settings ?? {}} />
      <p id="exercises-refusal" class={ready ? "refusal" : "muted"} role="status">
        {ready ? current.error && wordRefusal(problem, current.error) : t("status.wait")}
      </p>
      {current?.exercises && (
        <div key={problem}>
          <Preview problem={problem} sheet={current} ready={ready} />
          <Deliveries problem={problem} sheet={current} ready={ready} />
        </div>
      )}
    </div>
  );
}

/** Makes the sheet again whenever the request changes. */
function useMade(request: ExerciseRequest): Made | undefined {
  const { engine } = useApp().solving;
  const [made, setMade] = useState<Made | undefined>(undefined);
  const asked = JSON.stringify(request);
  const { problem } = request;
  const make = async (signal: AbortSignal): Promise<void> => {
    const last = made?.problem === problem ? made : undefined;
    await delay(last ? PAUSE : 0, signal);
    const failed = (error: unknown) => ({ settings: last?.settings ?? {}, error: engineFailure(error) });
    const outcome = await engine.exercises(request, { signal }).catch(failed);
    if (!signal.aborted) setMade({ asked, problem, ...outcome });
  };
  useAbortableEffect(make, [asked]);
  return made;
}
