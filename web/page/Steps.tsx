import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Step } from "../engine/types";
import { t } from "../text/text";
import { useApp, useView } from "../ui/app";
import { useExtra } from "../ui/ask";
import { Blocks } from "../ui/Blocks";
import { Awaited, CopyAction } from "../ui/controls";
import { cards, flow } from "../ui/description/cards";
import { startCards, stepBlocks, stepCards, stepsLegend, type Worked } from "../ui/description/steps";
import { printing } from "../ui/printing";
import { copyForDocument } from "./exports/homework";

/** How long a step is shown while playing, in milliseconds. */
const PACE = 2200;

/** The worked solution, a step at a time or all at once, as it always is on paper. */
export function Steps(): JSX.Element {
  const asked = useExtra(useApp().workspace.problem.value, "steps");
  return <Awaited asked={asked}>{(worked) => <Player {...worked} />}</Awaited>;
}

function Player({ steps, starts }: Worked): JSX.Element {
  const [app, view] = [useApp(), useView()];
  const last = steps.length - 1;
  const [at, setAt] = useState(0);
  const [mode, setMode] = useState<"paused" | "playing" | "all">("paused");
  useEffect(() => {
    if (mode !== "playing") return undefined;
    const timer = setTimeout(() => (at < last ? setAt(at + 1) : setMode("paused")), PACE);
    return () => clearTimeout(timer);
  }, [mode, at, last]);
  const go = (step: number): void => {
    setMode("paused");
    setAt(Math.max(0, Math.min(last, step)));
  };
  const play = (): void => {
    if (at === last) setAt(0);
    setMode(mode === "playing" ? "paused" : "playing");
  };
  const whole = mode === "all" || printing.value;
  const step = steps[at];
  return (
    <>
      <div class="row player">
        <button type="button" id="step-back" aria-disabled={at === 0} onClick={() => go(at - 1)}>
          {t("steps.back")}
        </button>
        <button type="button" id="step-next" aria-disabled={at === last} onClick={() => go(at + 1)}>
          {t("steps.next")}
        </button>
        <button type="button" id="step-play" onClick={play}>
          {t(mode === "playing" ? "steps.pause" : "steps.play")}
        </button>
        <input
          type="range"
          aria-label={t("steps.step")}
          max={last}
          value={at}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <button type="button" id="step-all" aria-pressed={whole} onClick={() => setMode(whole ? "paused" : "all")}>
          {t("steps.all")}
        </button>
        <button type="button" id="step-print" onClick={() => print()}>
          {t("steps.print")}
        </button>
        <CopyAction id="step-document" label={t("steps.document")} run={() => copyForDocument(app, view)} />
      </div>
      <Blocks blocks={stepsLegend(steps)} />
      {whole ? (
        <Blocks blocks={flow(stepCards(view, app.solving.result.value?.answer, steps))} />
      ) : (
        step && <StepView step={step} k={at} n={steps.length} />
      )}
      {starts && (
        <div id="starts">
          <h3>{t("steps.starts")}</h3>
          <Blocks blocks={cards(startCards(starts), 3)} />
        </div>
      )}
    </>
  );
}

function StepView({ step, k, n }: { step: Step; k: number; n: number }): JSX.Element {
  const [sentence, ...figures] = stepBlocks(useView(), useApp().solving.result.value?.answer, step, k, n);
  return (
    <div class="step live">
      <div class="sentence" aria-live="polite">
        <Blocks blocks={[sentence]} />
      </div>
      <Blocks blocks={figures} />
    </div>
  );
}
