/** Variants for a class. They are loaded when first shown. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Message, Problem } from "../../engine/saddle";
import type { ExerciseRequest, ExerciseSettings, ExerciseSheet } from "../../engine/types";
import { engineFailure } from "../../state/solving";
import { language, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { Deliveries } from "./Deliveries";
import { Form, wordRefusal } from "./Form";
import { Preview } from "./Preview";
import { settingsOf, typedFor } from "./settings";

/** How long the typing must pause, in milliseconds, before the variants are made again. */
const PAUSE = 250;

interface Made {
  /** The request, as JSON. */
  asked: string;
  problem: Problem;
  /** The last sheet that could be made for this problem. */
  sheet?: ExerciseSheet | undefined;
  settings: ExerciseSettings;
  error?: Message | undefined;
}

export function Exercises(): JSX.Element {
  const { workspace } = useApp();
  const open = workspace.problem.value;
  const [problem, choose] = useState(open);
  useEffect(() => choose(open), [open]);
  const request = { problem, locale: language.value, ...settingsOf(typedFor(problem)) };
  const made = useMade(request);
  const { sheet, error, settings = {} } = made?.problem === problem ? made : {};
  const working = made?.asked !== JSON.stringify(request);
  const ready = !working && !error;
  return (
    <div class="exercises" aria-busy={working}>
      <p class="muted">{t("exercises.about")}</p>
      <Form problem={problem} choose={choose} settings={settings} />
      <p id="exercises-refusal" class={working ? "muted" : "refusal"} role="status">
        {working ? t("status.wait") : error && wordRefusal(problem, error)}
      </p>
      {sheet && (
        <div key={problem} hidden={!working && !ready}>
          <Preview problem={problem} sheet={sheet} ready={ready} />
          <Deliveries problem={problem} sheet={sheet} ready={ready} />
        </div>
      )}
    </div>
  );
}

/** Makes the sheet again whenever the request changes. */
function useMade(request: ExerciseRequest): Made | undefined {
  const { engine } = useApp().solving;
  const [made, setMade] = useState<Made | undefined>(undefined);
  const [asked, { problem }] = [JSON.stringify(request), request];
  useEffect(() => {
    const stop = new AbortController();
    const last = made?.problem === problem ? made : undefined;
    const make = async (): Promise<void> => {
      const outcome = await engine.exercises(request, { signal: stop.signal }).then(
        (sheet) => ({ settings: sheet.settings, error: sheet.error, sheet: sheet.error ? last?.sheet : sheet }),
        (error) => ({ settings: last?.settings ?? {}, error: engineFailure(error) }),
      );
      if (!stop.signal.aborted) setMade({ asked, problem, ...outcome });
    };
    const timer = setTimeout(make, last ? PAUSE : 0);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [asked]);
  return made;
}
