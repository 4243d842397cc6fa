import type { JSX } from "preact";
import { exampleDoc } from "../state/problems";
import { isInRound } from "../state/tests";
import { t } from "../text/text";
import { useApp, useView } from "../ui/app";
import { Fold } from "../ui/controls";
import { lazy } from "../ui/lazy";
import { isContestForm } from "../ui/naming";

const Help = lazy(async () => (await import("./Help")).Help);
const Tests = lazy(async () => (await import("./tests/Tests")).Tests);

/** What stands by the input: help with it, and for a contest's input the statement and the tests. */
export function Tools(): JSX.Element {
  const { workspace, solving } = useApp();
  const problem = workspace.problem.value;
  const { contest } = useView();
  const isEmpty = solving.state.value === "empty";
  return (
    <div class="tools">
      {contest && (isContestForm(solving.last.value) || isInRound(problem)) && (
        <div key={problem}>
          <Fold id="statement" title={t("tools.statement", { title: t(contest.title) })}>
            {contest.statement.map((code) => (
              <p key={code}>{t(code)}</p>
            ))}
          </Fold>
          <Fold id="tests" title={t("tests.title")} startsOpen={isInRound(problem)}>
            <Tests />
          </Fold>
        </div>
      )}
      <Fold key={isEmpty} id="help" title={t("help.title")} startsOpen={isEmpty}>
        <Help />
      </Fold>
      <Contests />
    </div>
  );
}

/** The contest problems, by their titles. */
function Contests(): JSX.Element {
  const { workspace, views, table } = useApp();
  return (
    <p class="row contests">
      <span>{t("tools.contests")}</span>
      {workspace.problems.map((problem) => {
        const { contest } = views[problem];
        if (!contest) return null;
        const open = (): void => {
          workspace.openExample(problem, exampleDoc(contest.examples[0]));
          scrollTo(0, 0);
        };
        return (
          <button
            key={problem}
            type="button"
            id={`contest-${problem}`}
            class="link"
            onClick={() => table.afterEdits(open)}
          >
            {t(contest.title)}
          </button>
        );
      })}
    </p>
  );
}
