/**
 * What one browser tab had open, for after a reload. It is in sessionStorage, which unlike IndexedDB
 * can still be written while the page is closing.
 */
import type { Problem } from "../engine/saddle";
import type { Doc } from "./doc";

const KEY = "saddle:1";
/** A longer input is only in its draft. */
export const LONGEST_IN_SESSION = 400_000;

export interface Slot {
  doc?: Doc | undefined;
  /** The draft that edits are saved to, once there is one. */
  draft?: string | undefined;
  /** The text is an example or a generated test, which needs no draft until it is edited. */
  example?: boolean | undefined;
}

export interface Session {
  problem: Problem;
  /** The fragment of the address at the time. */
  address: string;
  slots: Partial<Record<Problem, Slot>>;
  /** The page was still open. A tab that finds this set is a duplicate, and must not write to the same drafts. */
  live: boolean;
}

/** The stored format's key for `example` is `stock`. */
type StoredSlot = Omit<Slot, "example"> & { stock?: boolean | undefined };

const toStored = ({ doc, draft, example }: Slot): StoredSlot => ({
  doc: doc && doc.input.length <= LONGEST_IN_SESSION ? doc : undefined,
  draft,
  stock: example,
});

const fromStored = ({ doc, draft, stock }: StoredSlot): Slot => ({ doc, draft, example: stock });

const mapSlots = <From, To>(slots: Record<string, From>, convert: (slot: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(slots).map(([problem, slot]) => [problem, convert(slot)]));

export function loadSession(): Session | undefined {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return { ...stored, slots: mapSlots(stored.slots, fromStored) };
  } catch {
    return undefined;
  }
}

export function saveSession(session: Session): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...session, slots: mapSlots(session.slots, toStored) }));
  } catch {
    // Storage is off or full. Saving a draft fails too, and that tells the user.
  }
}
