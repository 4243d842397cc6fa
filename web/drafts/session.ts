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
  stock?: boolean | undefined;
}

export interface Session {
  problem: Problem;
  /** The fragment of the address at the time. */
  address: string;
  slots: Partial<Record<Problem, Slot>>;
  /** The page was still open. A tab that finds this set is a duplicate, and must not write to the same drafts. */
  live: boolean;
}

export function loadSession(): Session | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "") as Session;
  } catch {
    return undefined;
  }
}

export function saveSession(session: Session): void {
  const short = (_: string, value: Partial<Doc> | undefined): unknown =>
    (value?.input?.length ?? 0) > LONGEST_IN_SESSION ? undefined : value;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(session, short));
  } catch {
    // Storage is off or full. Saving a draft fails too, and that tells the user.
  }
}
