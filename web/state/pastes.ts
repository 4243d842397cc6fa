/** A paste finds its problem. */
import { batch, effect, untracked } from "@preact/signals";
import type { Message, Problem } from "../engine/saddle";
import { message, t } from "../text/text";
import type { Direction } from "./history";
import { takeOffer } from "./offers";
import type { Solving } from "./solving";
import type { Workspace } from "./workspace";

/** Takes a pasted text to the problem that it is certainly for, gives the first tab its old text again, and says so. */
export function followPastes(workspace: Workspace, solving: Solving): void {
  const follow = (messages: Message[]): void => {
    if (!workspace.takePaste()) return;
    workspace.arrived = workspace.doc.value;
    const from = workspace.problem.value;
    const problem = messages.find(({ certain }) => certain)?.other?.problem as Problem | undefined;
    if (!problem || workspace.tabOf(problem) === workspace.tab.value) return;
    const stepThere = (direction: Direction): void => {
      workspace.show(from);
      workspace.step(direction);
    };
    batch(() => {
      takeOffer(workspace, { problem });
      stepThere("undo");
      workspace.show(problem);
    });
    workspace.arrived = workspace.doc.value;
    workspace.notice.value = {
      ...message("paste.moved", { name: t(`${workspace.tab.value}.tab`) }),
      action: { label: message("paste.back"), run: () => batch(() => stepThere("redo")) },
    };
  };
  effect(() => {
    const state = solving.state.value;
    const error = solving.error.value;
    const result = solving.result.value;
    if (state === "solved" || error) untracked(() => follow(error ? [error] : (result?.answer.notes ?? [])));
  });
}
