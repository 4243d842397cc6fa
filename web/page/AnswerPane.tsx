import type { JSX } from "preact";
import type { Message } from "../engine/saddle";
import { t } from "../text/text";
import { useApp, useView } from "../ui/app";
import { isContestForm, shortageOf, whyOf } from "../ui/naming";
import { Headline } from "./Headline";
import { Notes } from "./Notes";
import { Obstacle } from "./Obstacle";
import { Output } from "./Output";
import { Status } from "./Status";
import { Strip } from "./Strip";

/** The question, its answer and its picture, and then the rest. While a new input is solved, the old picture stays, dimmed, with no value. */
export function AnswerPane({ reveal }: { reveal(place: Message): void }): JSX.Element {
  const { workspace, solving, table } = useApp();
  const { Question, Lead, Picture, isCompact, contest } = useView();
  const state = solving.state.value;
  const result = solving.result.value;
  const unwritten = table.unwritten.value;
  const dimmed = state === "solved" ? "" : "stale";
  const outputLeads = contest !== undefined && isContestForm(result?.answer);
  return (
    <section class="answer card" aria-label={t("answer.label")} onPointerDown={holdPicture}>
      <div class="above">
        <Question answer={solving.last.value} />
        <Notes reveal={reveal} />
        <Status />
        <Obstacle reveal={reveal} />
        {unwritten !== undefined && (
          <p id="unwritten" class="shortage">
            {t("table.unwritten", { text: unwritten })}
          </p>
        )}
        {result?.answer.shortage && (
          <p id="shortage" class={`shortage ${dimmed}`}>
            {shortageOf(result.answer)}
          </p>
        )}
        {result?.answer.value === "infeasible" && (
          <p id="cause" class={dimmed}>
            {whyOf(result.answer)}
          </p>
        )}
        {outputLeads && <Output leads />}
      </div>
      <div
        class={result && isCompact(result.answer) ? "result beside" : "result"}
        hidden={!result}
        aria-busy={state !== "solved"}
      >
        <div class="above">
          <Headline result={result} isFresh={state === "solved"} />
          <div class={dimmed}>{result && !result.answer.contest && <Lead {...result} />}</div>
        </div>
        <div id="picture" class={dimmed}>
          {result && <Picture key={workspace.problem.value} {...result} />}
        </div>
      </div>
      <Strip hasOutput={!outputLeads} />
    </section>
  );
}

/** Keeps what stands above the picture at its height while the pointer is down there, however its text rewraps. */
function holdPicture({ target, currentTarget }: PointerEvent): void {
  if (!(target as Element).closest("#picture")) return;
  const held = [...(currentTarget as Element).querySelectorAll<HTMLElement>(".above")];
  for (const part of held) part.style.height = `${part.getBoundingClientRect().height}px`;
  const stop = new AbortController();
  const release = (): void => {
    for (const { style } of held) style.height = "";
    stop.abort();
  };
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, stop);
}
