import type { JSX } from "preact";
import type { Answer } from "../engine/saddle";
import { t } from "../text/text";
import { useApp } from "../ui/app";

/** Says what the proof is about, in the sizes that the first note gives. */
function badge(answer: Answer | undefined): string {
  if (answer?.bound) return t("status.unproved");
  const { rows = "", cols = "", n } = answer?.notes[0]?.parts?.[0]?.args ?? {};
  return n ? t("status.solved.points", { n }) : t("status.solved.table", { rows, cols });
}

/** The state of the work, with its progress and a way to stop it. */
export function Status(): JSX.Element {
  const { solving } = useApp();
  const state = solving.state.value;
  const busy = state === "loading" || state === "solving";
  const { phase, done } = solving.progress.value;
  const value = solving.result.value?.answer.decimal ?? "";
  return (
    <div id="status" data-state={state}>
      <span role="status">
        {state === "solved" ? badge(solving.result.value?.answer) : t(`status.${busy ? phase : state}`)}
        {state === "solved" && (
          <span class="hidden"> {value === "infeasible" ? t("status.noPlan") : t("status.value", { value })}</span>
        )}
      </span>
      {busy && (
        <span class="row busy">
          {done > 0 ? (
            <progress aria-label={t("status.progress")} value={done} />
          ) : (
            <progress key="unknown" aria-label={t("status.progress")} />
          )}
          {state === "solving" && (
            <button type="button" id="cancel" onClick={() => solving.cancel()}>
              {t("status.cancel")}
            </button>
          )}
        </span>
      )}
      {state === "cancelled" && <Retry />}
    </div>
  );
}

export function Retry(): JSX.Element {
  const { solving } = useApp();
  return (
    <button type="button" id="retry" onClick={() => solving.retry()}>
      {t("status.retry")}
    </button>
  );
}
