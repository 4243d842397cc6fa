/** How far a student has come with a problem. It outlasts a reload, also that of a course page around a frame. */
import { effect } from "@preact/signals";
import { recall, remember } from "../drafts/session";
import { digest } from "../text/digest";
import type { Workspace } from "./workspace";

interface Attempt {
  answer?: string;
  hints?: number;
}

const keyOf = ({ problem, doc }: Workspace): string => `saddle:attempt:${digest(problem.value + doc.value.input)}`;

export const attemptOf = (workspace: Workspace): Attempt => recall<Attempt>(keyOf(workspace), true) ?? {};

export const noteAttempt = (workspace: Workspace, change: Attempt): void =>
  remember(keyOf(workspace), { ...attemptOf(workspace), ...change }, true);

/** Brings back the answer that was given in a frame, whose address a reload resets, and keeps it from now on. */
export function keepAnswer(workspace: Workspace): void {
  const { answer } = attemptOf(workspace);
  if (answer) workspace.edit({ answer });
  effect(() => {
    const now = workspace.doc.value.answer;
    if (now || attemptOf(workspace).answer) noteAttempt(workspace, { answer: now });
  });
}
