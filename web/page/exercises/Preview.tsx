import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Problem } from "../../engine/saddle";
import type { Exercise } from "../../engine/types";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import { Blocks } from "../../ui/Blocks";
import { Select } from "../../ui/controls";
import { valueBlocks } from "../../ui/description/solution";
import { useAbortableEffect } from "../../ui/effects";
import { posed, requestFor, type Sheet, variantTitle } from "./documents";

export interface SheetProps {
  problem: Problem;
  sheet: Sheet;
  /** The sheet is the one that the form asks for. */
  ready: boolean;
}

/** A variant with all that it is drawn from. It stays on show until the next one is solved. */
interface Shown {
  exercise: Exercise;
  settings: Sheet["settings"];
  answer: Answer | undefined;
}

/** One variant at a time, as the sheet poses it, and its value. */
export function Preview({ problem, sheet, ready }: SheetProps): JSX.Element {
  const { workspace, solving, views } = useApp();
  const { exercises = [], settings } = sheet;
  const view = views[problem];
  const [chosen, choose] = useState(0);
  const k = Math.min(chosen, exercises.length - 1);
  const exercise = exercises[k] as Exercise;
  const [shown, setShown] = useState<Shown | undefined>(undefined);
  const solve = async (signal: AbortSignal): Promise<void> => {
    const request = requestFor(view, problem, "sheet", exercise);
    const response = await solving.engine.solve(request, { signal }).catch(() => undefined);
    if (!signal.aborted) setShown({ exercise, settings, answer: response?.error ? undefined : response });
  };
  useAbortableEffect(solve, [exercise]);
  const open = (): void => {
    const name = `${problem}-${settings.seed}-${k + 1}`;
    workspace.openExample(problem, { input: exercise.input, options: exercise.options ?? {}, answer: "", name });
    document.getElementById("panel")?.scrollIntoView();
  };
  return (
    <div id="exercises-preview" class="preview card" aria-busy={shown?.exercise !== exercise}>
      <div class="row spread">
        <Select
          id="exercises-variant"
          label={t("exercises.preview")}
          value={String(k)}
          options={exercises.map((_, at) => [String(at), variantTitle(at)])}
          choose={(at) => choose(Number(at))}
        />
        <button type="button" id="exercises-open" disabled={!ready} onClick={open}>
          {t("exercises.open")}
        </button>
      </div>
      {shown?.answer && (
        <Blocks blocks={[...posed(view, shown.settings, shown.answer), ...valueBlocks(view, shown.answer)]} />
      )}
    </div>
  );
}
