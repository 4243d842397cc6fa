import { withOptions } from "./doc";
import type { ProblemSetups } from "./problems";
import type { Solving } from "./solving";
import type { Workspace } from "./workspace";

/** While someone types in one field, an answer counts as seen only once it has stood for so many milliseconds. */
const SEEN_AFTER = 1200;

/** Lets an edit take along what its problem wants to keep of the answer on the screen. */
export function carryAnswers(workspace: Workspace, solving: Solving, setups: ProblemSetups): void {
  let shownAt = 0;
  let field: Element | null = null;
  solving.state.subscribe(() => {
    shownAt = performance.now();
  });
  workspace.carry = (after) => {
    const [answer, before] = [solving.result.value?.answer, workspace.doc.value];
    const wasSeen = field !== document.activeElement || performance.now() - shownAt > SEEN_AFTER;
    field = document.activeElement;
    if (!answer || solving.state.value !== "solved") return after;
    const change = setups[answer.problem].carry?.(answer, before, after, wasSeen) ?? {};
    return Object.keys(change).length ? { ...after, options: withOptions(after.options, change) } : after;
  };
}
