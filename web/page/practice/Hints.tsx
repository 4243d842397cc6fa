import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { attemptOf, noteAttempt } from "../../state/attempts";
import { say, t } from "../../text/text";
import { useApp, useView } from "../../ui/app";
import { useExtra } from "../../ui/ask";
import { Blocks } from "../../ui/Blocks";
import { Fold } from "../../ui/controls";
import { stepBlocks, stepsLegend } from "../../ui/description/steps";

/** A step is read beside the one before it. Earlier ones are folded, so that the answer's field stays near. */
const UNFOLDED = 2;

/** The worked steps, one more at each request, up to the last but one. `children` stands beside the button. */
export function Hints({ children }: { children: JSX.Element }): JSX.Element {
  const { workspace, solving } = useApp();
  const view = useView();
  const [wanted, setWanted] = useState(() => attemptOf(workspace).hints ?? 0);
  const { value, refused } = useExtra(workspace.problem.value, "steps");
  // The first step only restates the problem, unless it is the one hint that there is.
  const all = value?.steps.slice(0, -1).filter(({ isProgram }) => !isProgram) ?? [];
  const shown = wanted ? all.slice(0, wanted + 1) : [];
  const spent = value !== undefined && shown.length === all.length;
  const end = useRef<HTMLDivElement>(null);
  const showNext = (): void => {
    setWanted(wanted + 1);
    noteAttempt(workspace, { hints: wanted + 1 });
    requestAnimationFrame(() => end.current?.scrollIntoView({ block: "nearest" }));
  };
  const hints = shown.map((step, k) => (
    <div key={k} class="step">
      <Blocks blocks={stepBlocks(view, solving.result.value?.answer, step, k, all.length + 1)} />
    </div>
  ));
  const remark = refused ? say(refused) : t(spent ? "practice.noMoreHints" : "practice.hintsLead");
  return (
    <>
      <div id="hints" class={hints.length ? "card" : ""} role="log" aria-label={t("practice.hints")}>
        {hints.length > UNFOLDED && (
          <Fold id="earlier-hints" title={t("practice.earlierHints")}>
            {hints.slice(0, -UNFOLDED)}
            <Blocks blocks={stepsLegend(shown.slice(0, -UNFOLDED))} />
          </Fold>
        )}
        {hints.slice(-UNFOLDED)}
      </div>
      <Blocks blocks={stepsLegend(shown.slice(-UNFOLDED))} />
      {(wanted > 0 || spent || refused) && <p class="muted no-secret">{remark}</p>}
      <div class="row" ref={end}>
        <button
          type="button"
          id="hint"
          aria-disabled={spent || refused !== undefined}
          onClick={() => spent || showNext()}
        >
          {t(wanted ? "practice.nextHint" : "practice.hint")}
        </button>
        {children}
      </div>
    </>
  );
}
