import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say, t } from "../text/text";
import { useApp, useView } from "../ui/app";
import { useAsk } from "../ui/ask";
import { Select } from "../ui/controls";

/** Judges the user's own answer. */
export function Check(): JSX.Element {
  const { workspace, solving, verdict: shared } = useApp();
  const { answer, options } = workspace.doc.value;
  const given = /\S/.test(answer);
  const asked = useAsk(given ? { answer } : undefined, 80);
  const verdict = asked.value?.verdict;
  useLayoutEffect(() => {
    shared.value = verdict;
  }, [shared, verdict]);

  const { answerForms } = useView();
  const forms = Object.entries(answerForms);
  const form = options.as ?? "contest";
  const hint = answerForms[form]?.hint;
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
            options={forms.map(([name, { label }]) => [name, label ? t(label) : name])}
            choose={(as) => workspace.setOptions({ as: as === "contest" ? "" : as })}
          />
        )}
      </div>
      <textarea
        id="answer"
        rows={3}
        spellcheck={false}
        placeholder={hint && t(hint)}
        value={answer}
        onInput={(event) => workspace.edit({ answer: event.currentTarget.value })}
      />
      <p id="verdict" role="status" data-verdict={verdict?.verdict}>
        {verdict && <strong>{t(`verdict.${verdict.verdict}`)} </strong>}
        {verdict ? say(verdict.reason) : given && (asked.refused ? say(asked.refused) : t(waiting))}
      </p>
    </section>
  );
}
