/** A problem with its answer hidden. It is loaded when first shown. */
import type { JSX } from "preact";
import { isBlank } from "../../drafts/doc";
import type { Answer, Request } from "../../engine/saddle";
import { withOptions } from "../../state/doc";
import { say, t } from "../../text/text";
import { useApp, useView } from "../../ui/app";
import { useAsk } from "../../ui/ask";
import { Blocks } from "../../ui/Blocks";
import { Fold, Scroller } from "../../ui/controls";
import { AnswerField } from "../AnswerField";
import { Question } from "../Question";
import { Status } from "../Status";
import { Hints } from "./Hints";
import { forPractice } from "./verdict";

/** A verdict waits this many milliseconds for a pause in the typing. */
const PAUSE = 400;
/** Laying out more of the text than this would stall the page. */
const LONGEST_TEXT = 400_000;

export function Practice(): JSX.Element {
  const { workspace, solving } = useApp();
  const { posed } = useView();
  const { input } = workspace.doc.value;
  const error = solving.error.value;
  const result = solving.result.value?.request.input === input ? solving.result.value : undefined;
  return (
    <div id="practice">
      <section class="posed card" aria-labelledby="practice-title">
        <h2 id="practice-title">{t("practice.title")}</h2>
        {result && <Blocks blocks={posed(result.answer)} />}
        {/* Once it is solved, the usual status tells the value. */}
        {solving.state.value === "solved" ? <div id="status" data-state="solved" hidden /> : !result && <Status />}
        {error?.question && <Question question={error} />}
        {error && !error.question && (
          <div class="error-box">
            <p id="error" role="alert" data-line={error.line} data-column={error.column}>
              {say(error)}
            </p>
            <button type="button" id="give-up" class="link" onClick={() => workspace.edit({ practice: undefined })}>
              {t("practice.leave")}
            </button>
          </div>
        )}
        <Fold id="posed-text" title={t("practice.text")}>
          <Scroller label={t("input.label")}>
            <pre>{input.length > LONGEST_TEXT ? `${input.slice(0, LONGEST_TEXT)}…` : input}</pre>
          </Scroller>
        </Fold>
      </section>
      <section class="attempt" aria-label={t("practice.answer")}>
        {result && <Attempt key={input} answer={result.answer} />}
        <p class="muted no-secret">{t("practice.noSecret")}</p>
      </section>
    </div>
  );
}

/** A student's answer may take any form, even for a contest's input. */
function Attempt({ answer: solved }: { answer: Answer }): JSX.Element {
  const { workspace } = useApp();
  const { answer, options } = workspace.doc.value;
  const given = !isBlank(answer);
  const as = (options.as ?? "any") as NonNullable<Request["as"]>;
  const { value: { verdict } = {}, refused } = useAsk(given ? { answer, as } : undefined, PAUSE);
  const reveal = (): void => {
    workspace.edit({ practice: undefined, options: withOptions(options, given && solved.contest ? { as } : {}) });
    // The button goes with this view. On a phone the answer comes below the input.
    requestAnimationFrame(() => document.getElementById("value")?.closest("section")?.scrollIntoView());
  };
  const right = verdict?.verdict === "accepted";
  const waiting = refused ? say(refused) : t("check.working");
  return (
    <>
      <AnswerField
        prefix=""
        title={t("practice.answer")}
        answer={answer}
        as={options.as}
        usual="any"
        verdict={verdict && forPractice(verdict)}
        waiting={given ? waiting : ""}
        setAnswer={(text) => workspace.edit({ answer: text })}
        setForm={(chosen) => workspace.setOptions({ as: chosen })}
      />
      <Hints>
        <button type="button" id="give-up" class={right ? "primary" : ""} onClick={reveal}>
          {t(right ? "practice.showSolution" : "practice.giveUp")}
        </button>
      </Hints>
    </>
  );
}
