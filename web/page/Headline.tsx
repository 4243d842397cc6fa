import type { JSX } from "preact";
import type { Answer } from "../engine/saddle";
import type { Result } from "../state/solving";
import { figure, t } from "../text/text";
import { useView } from "../ui/app";
import { hasUnit, sayOf, withRadical } from "../ui/naming";
import { printing } from "../ui/printing";

/** A longer exact value is folded away. */
const LONGEST_VALUE = 15;

/** The value and what stands beside it. The titles follow the last answer, and the value only a fresh one. */
export function Headline({ result, isFresh }: { result: Result | undefined; isFresh: boolean }): JSX.Element {
  const { Aside, valueTitle, inWords, unitOf } = useView();
  const answer = result?.answer;
  const words = answer && inWords?.(answer);
  const dimmed = isFresh ? "" : "stale";
  return (
    <>
      <div class="row headline">
        <div>
          <h2>{words?.title ?? (answer && sayOf(answer, { code: valueTitle(answer) }))}</h2>
          <p id="value" class={words ? "in-words" : ""} data-exact={isFresh ? answer?.value : undefined}>
            {answer && isFresh ? (words?.text ?? <Value answer={answer} />) : "…"}
          </p>
          {answer && unitOf?.(answer) && <p class="muted unit">{unitOf(answer)}</p>}
        </div>
        {result && Aside && (
          <div class={dimmed}>
            <Aside {...result} />
          </div>
        )}
      </div>
      {answer && answer.value.length > LONGEST_VALUE && !hasUnit(answer.decimal) && (
        <details class={`exact ${dimmed}`} open={printing.value}>
          <summary>{t("answer.exact")}</summary>
          <code>{answer.value}</code>
        </details>
      )}
    </>
  );
}

function Value({ answer: { value, decimal } }: { answer: Answer }): JSX.Element {
  const { prefersFractions } = useView();
  const rounded = decimal.startsWith("≈");
  const isFraction = !hasUnit(decimal) && /[/(]/.test(value) && value.length <= LONGEST_VALUE;
  if (!isFraction || !(rounded || prefersFractions)) return <>{figure(decimal)}</>;
  return (
    <>
      {withRadical(value)}
      <span class="muted"> {rounded ? figure(decimal).replace("≈", "≈ ") : `= ${figure(decimal)}`}</span>
    </>
  );
}
