import { withOptions } from "./doc";
import type { ProblemSetups } from "./problems";
import type { Solving } from "./solving";
import type { Workspace } from "./workspace";

/** An answer that stood for less than this, in milliseconds, came up only in the middle of some typing. */
const SEEN_AFTER = 1200;

/** Lets an edit take along what its problem wants to keep of the answer on the screen. */
export function carryAnswers(workspace: Workspace, solving: Solving, setups: ProblemSetups): void {
  let shownAt = 0;
  solving.state.subscribe(() => {
    shownAt = performance.now();
  });
  workspace.carry = (after) => {
    const [answer, before] = [solving.result.value?.answer, workspace.doc.value];
    if (!answer || solving.state.value !== "solved") return after;
    const change =
      setups[answer.problem].carry?.(answer, before, after, performance.now() - shownAt > SEEN_AFTER) ?? {};
    return Object.keys(change).length ? { ...after, options: withOptions(after.options, change) } : after;
  };
}
