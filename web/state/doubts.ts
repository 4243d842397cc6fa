/** Doubts about the reading. One is open until the user takes an offer, or keeps the reading as it is. */
import type { Message } from "../engine/saddle";
import { isDecided, type Offer, offersOf } from "./offers";
import type { Workspace } from "./workspace";

export interface Doubt {
  /** Tells it from the text's other doubts, and stays the same while the text is edited. */
  id: string;
  message: Message;
  offers: Offer[];
  /** The user has already chosen the options that it is about. */
  decided?: boolean;
}

/** Returns the doubts among a response's notes. */
export function doubtsIn(workspace: Workspace, notes: Message[]): Doubt[] {
  return notes.flatMap((message) => {
    const { code, other } = message;
    if (!other) return [];
    const id = [code, ...Object.entries(other).sort().flat()].join(" ");
    return {
      id,
      message,
      offers: offersOf(workspace, message),
      decided: isDecided(other, workspace.doc.value.options),
    };
  });
}

export const isOpen = (workspace: Workspace, { id, decided }: Doubt): boolean =>
  !decided && !workspace.doc.value.settled?.includes(id);

/** Keeps the reading as it is, for as long as the current text is not replaced. */
export function settle(workspace: Workspace, { id }: Doubt): void {
  workspace.edit({ settled: [...(workspace.doc.value.settled ?? []), id] });
}
