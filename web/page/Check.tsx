import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say, t, word } from "../text/text";
import { useApp, useView } from "../ui/app";
import { useAsk } from "../ui/ask";
import { Select } from "../ui/controls";

/** Judges the user's own answer. */
export function Check(): JSX.Element {
  const { workspace, solving, verdict: shared } = useApp();
  const problem = workspace.problem.value;
  const { answer, options } = workspace.doc.value;
  const given = /\S/.test(answer);
  const asked = useAsk(given ? { answer } : undefined, 80);
  const verdict = asked.value?.verdict;
  useLayoutEffect(() => {
    shared.value = verdict;
  }, [shared, verdict]);

  const forms = useView().answerForms;
  const form = options.as ?? "contest";
  const waiting =
    solving.state.value === "solved" || solving.state.value === "solving" ? "check.working" : "check.needsInput";
  return (
    <section class="check" aria-labelledby="check-title">
      <div class="row spread">
        <h2 id="check-title">
          <label for="answer">{t("check.title")}</label>
        </h2>
        {forms.length > 1 && (
          <Select
            id="as"
            label={t("check.form")}
            value={form}
            options={forms.map((name) => [name, word(`${problem}.as.${name}`)])}
            choose={(as) => workspace.setOptions({ as: as === "contest" ? "" : as })}
          />
        )}
      </div>
      <textarea
        id="answer"
        rows={3}
        spellcheck={false}
        placeholder={word(`${problem}.hint.${form}`, {}, "")}
        value={answer}
        onInput={(event) => workspace.edit({ answer: event.currentTarget.value })}
      />
      <p id="verdict" role="status" data-verdict={verdict?.verdict}>
        {verdict && <strong>{word(`verdict.${verdict.verdict}`)} </strong>}
        {verdict ? say(verdict.reason) : given && (asked.refused ? say(asked.refused) : t(waiting))}
      </p>
    </section>
  );
}
