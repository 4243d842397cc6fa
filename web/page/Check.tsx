import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isBlank } from "../drafts/doc";
import { say, t } from "../text/text";
import { useApp } from "../ui/app";
import { useAsk } from "../ui/ask";
import { AnswerField } from "./AnswerField";

/** Judges the user's own answer to the current input. */
export function Check(): JSX.Element {
  const { workspace, solving, verdict: shared } = useApp();
  const { answer, options } = workspace.doc.value;
  const given = !isBlank(answer);
  const asked = useAsk(given ? { answer } : undefined, 80);
  const verdict = asked.value?.verdict;
  useLayoutEffect(() => {
    shared.value = verdict;
  }, [shared, verdict]);

  const solvable = solving.state.value === "solved" || solving.state.value === "solving";
  const waiting = asked.refused ? say(asked.refused) : t(solvable ? "check.working" : "check.needsInput");
  return (
    <section aria-labelledby="check-title">
      <AnswerField
        prefix=""
        title={t("check.own")}
        answer={answer}
        as={options.as}
        usual={solving.last.value?.contest ? "contest" : "any"}
        verdict={verdict}
        waiting={given ? waiting : ""}
        setAnswer={(text) => workspace.edit({ answer: text })}
        setForm={(as) => workspace.setOptions({ as })}
      />
    </section>
  );
}
