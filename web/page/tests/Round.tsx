/** A round of tiny, tricky tests for the user's program. It has fields of its own, and leaves the editor alone. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isBlank } from "../../drafts/doc";
import { FAMILIES } from "../../engine/options";
import { requestOf } from "../../state/doc";
import { changeTests, type Round as RoundState, type RoundTest, testsOf } from "../../state/tests";
import { UserError } from "../../text/errors";
import { say, t, wordUnchecked } from "../../text/text";
import { useApp, useView } from "../../ui/app";
import { Action, CopyAction } from "../../ui/controls";
import { copy } from "../../ui/deliver";
import { AnswerField } from "../AnswerField";

export const familyLabel = (family: string): string => wordUnchecked(`family.${family}`, {}, family);

const outcomeOf = ({ verdict }: RoundTest): "passed" | "failed" | "open" =>
  verdict ? (verdict.verdict === "accepted" ? "passed" : "failed") : "open";

const MARKS = { passed: " ✓", failed: " ✗", open: "" };

interface Props {
  round: RoundState;
  change(change: Partial<RoundState>): void;
}

export function Round(): JSX.Element {
  const { workspace, solving } = useApp();
  const problem = workspace.problem.value;
  const { round } = testsOf(problem);
  const sizes = useView().contest?.roundSizes ?? [];
  const start = async (): Promise<void> => {
    const seed = (round?.seed ?? 0) + 1;
    // The first family is plain random, and the least tricky, so it comes last.
    const [plain = "", ...tricky] = FAMILIES[problem];
    const tests = [...tricky, plain].map(async (family, k): Promise<RoundTest> => {
      const test = await solving.engine.generate({ problem, family, size: sizes[k % sizes.length] ?? 4, seed });
      if (test.error) throw new UserError("action.failed", { reason: say(test.error) });
      return { family, input: test.input, answer: "" };
    });
    changeTests(problem, { round: { seed, tests: await Promise.all(tests), at: 0, as: round?.as ?? "" } });
  };
  const change = (fields: Partial<RoundState>): void =>
    round && changeTests(problem, { round: { ...round, ...fields } });
  const test = round?.tests[round.at];

  useEffect(() => {
    const unjudged = round?.tests.find(({ answer, verdict }) => !verdict && !isBlank(answer));
    if (!round || !unjudged) return;
    const request = requestOf(problem, { input: unjudged.input, options: { as: round.as } });
    solving.answerTo({ ...request, answer: unjudged.answer }).then(
      ({ verdict }) => {
        if (testsOf(problem).round !== round) return;
        change({ tests: round.tests.map((each) => (each === unjudged ? { ...each, verdict } : each)) });
      },
      () => {}, // if the engine is down, the answer's pane says so
    );
  }, [round]);

  // The second click of a double click would land on whatever has taken the button's place.
  const single = (event: MouseEvent): void => {
    if (event.detail > 1 && (event.target as Element).closest("button")) event.stopPropagation();
  };
  return (
    <div id="round" onClickCapture={single}>
      {round ? <Progress round={round} change={change} /> : <p>{t("round.intro")}</p>}
      {round &&
        (test ? <CurrentTest round={round} change={change} test={test} /> : <Score round={round} change={change} />)}
      {!test && <Action id="round-start" label={t(round ? "round.again" : "round.start")} run={start} />}
    </div>
  );
}

/** A button for each test, which shows how it went. */
function Progress({ round, change }: Props): JSX.Element {
  return (
    <div class="row round-tests">
      {round.tests.map((test, k) => (
        <button
          key={k}
          type="button"
          data-outcome={outcomeOf(test)}
          aria-label={`${t("round.number", { k: k + 1 })}: ${t(`round.${outcomeOf(test)}`)}`}
          aria-pressed={k === round.at}
          onClick={() => change({ at: k })}
        >
          {k + 1 + MARKS[outcomeOf(test)]}
        </button>
      ))}
    </div>
  );
}

function CurrentTest({ round, change, test }: Props & { test: RoundTest }): JSX.Element {
  const { workspace } = useApp();
  const { at, tests, as } = round;
  const { input, answer, verdict } = test;
  const show = (): void => {
    workspace.openExample(workspace.problem.value, { input, answer, options: { as } });
    document.querySelector(".answer")?.scrollIntoView();
  };
  return (
    <>
      <div class="row spread">
        <p role="status">{t("round.test", { k: at + 1, n: tests.length, family: familyLabel(test.family) })}</p>
        <CopyAction id="round-copy" label={t("round.copy")} run={() => copy(input)} />
      </div>
      <pre id="round-input">{input}</pre>
      <AnswerField
        prefix="round-"
        title={t("round.output")}
        answer={answer}
        as={as}
        usual="contest"
        verdict={verdict}
        waiting={isBlank(answer) ? "" : t("check.working")}
        setAnswer={(text) => change({ tests: tests.with(at, { ...test, answer: text, verdict: undefined }) })}
        setForm={(form) => change({ as: form, tests: tests.map((each) => ({ ...each, verdict: undefined })) })}
      />
      <div class="row">
        <button type="button" id="round-next" onClick={() => change({ at: at + 1 })}>
          {t(at + 1 < tests.length ? "round.next" : "round.finish")}
        </button>
        <button type="button" id="round-show" class="link" onClick={show}>
          {t("round.show")}
        </button>
      </div>
    </>
  );
}

/** How many tests passed, and what became of each of the others. */
function Score({ round: { tests }, change }: Props): JSX.Element {
  const passed = tests.filter((test) => outcomeOf(test) === "passed").length;
  return (
    <>
      <p role="status">{t("round.over", { passed, n: tests.length })}</p>
      {tests.map(
        (test, k) =>
          outcomeOf(test) !== "passed" && (
            <p key={k} class="round-miss">
              <button type="button" class="link" onClick={() => change({ at: k })}>
                {`${t("round.number", { k: k + 1 })} (${familyLabel(test.family)})`}
              </button>
              : {test.verdict ? say(test.verdict.reason) : t("round.open")}
            </p>
          ),
      )}
    </>
  );
}
