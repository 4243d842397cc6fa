/** A paste finds its problem. */
import { effect, untracked } from "@preact/signals";
import type { Message, Problem } from "../engine/saddle";
import { message, t } from "../text/text";
import { takeOffer } from "./offers";
import type { Solving } from "./solving";
import type { Workspace } from "./workspace";

/** Takes a pasted text to the problem that it is certainly for, says so, and gives a way back. */
export function followPastes(workspace: Workspace, solving: Solving): void {
  const follow = (messages: Message[]): void => {
    if (!workspace.takePaste()) return;
    const from = workspace.problem.value;
    const problem = messages.find(({ certain }) => certain)?.other?.problem as Problem | undefined;
    if (!problem || workspace.tabOf(problem) === workspace.tab.value) return;
    takeOffer(workspace, { problem });
    workspace.notice.value = {
      ...message("paste.moved", { name: t(`${workspace.tab.value}.tab`) }),
      action: { label: message("paste.back"), run: () => workspace.show(from) },
    };
  };
  effect(() => {
    const [state, error, result] = [solving.state.value, solving.error.value, solving.result.value];
    if (state === "solved" || error) untracked(() => follow(error ? [error] : (result?.answer.notes ?? [])));
  });
}
