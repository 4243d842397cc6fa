/**
 * What one browser tab had open, for after a reload. It is in sessionStorage, which unlike IndexedDB
 * can still be written while the page is closing. Every later release must still open it.
 */
import type { Problem } from "../engine/saddle";
import { type Doc, isLong } from "./doc";
import type { DraftStore } from "./store";

const KEY = "saddle:1";

/**
 * Where a document came from. The user's own is saved to its draft as it changes. A copy, of a link or a draft,
 * gets a draft when it is changed or replaced; an example or a generated test only when it is edited.
 */
export type Origin = "own" | "copy" | "example";

/** A document that is open in a tab. */
export interface Slot {
  problem: Problem;
  doc: Doc;
  origin: Origin;
  /** The draft that holds it. A long document always needs one, to survive a reload. */
  draft?: string | undefined;
  /** The time that its draft bears, which a reload must not change. */
  time?: number | undefined;
}

/** An entry of the browser's history that the page has opened or written: its fragment, and the id in its state. */
export interface Visit {
  address: string;
  entry?: string | undefined;
}

interface Session extends Visit {
  problem: Problem;
  slots: Slot[];
}

interface StoredSlot {
  doc?: Doc | undefined;
  /** Stands in for a long document, with what may be newer than its draft. */
  details?: Partial<Doc> | undefined;
  draft?: string | undefined;
  time?: number | undefined;
  /** It is an example or a generated test. */
  stock?: boolean | undefined;
  /** It is a link or a draft, unchanged. */
  copy?: boolean | undefined;
}

interface StoredSession extends Omit<Session, "slots"> {
  slots: Record<string, StoredSlot>;
  /** The page was still open. A tab that finds this set is a duplicate, and must not write to the same drafts. */
  live: boolean;
}

/** The frames of one browser tab share its storage, and would take each other's documents for their own. */
export const isFramed = globalThis.top !== globalThis.window;

/** Reads a value of this browser tab's. A frame has only those whose key names their document. */
export function recall<T>(key: string, isShared = false): T | undefined {
  if (isFramed && !isShared) return undefined;
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/** Writes a value of this browser tab's. The old value is removed first, so that a failed write leaves nothing stale. */
export function remember(key: string, value: unknown, isShared = false): void {
  if (isFramed && !isShared) return;
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is off or full. Saving a draft fails too, and that tells the user.
  }
}

export function saveSession(session: Session, drafts: DraftStore, live: boolean): void {
  const store = ({ doc, origin, draft, time }: Slot): StoredSlot => {
    const { input, answer, ...rest } = doc;
    const details = isLong({ input: "", answer }) ? rest : { ...rest, answer };
    return {
      ...(isLong(doc) ? { details } : { doc }),
      draft: draft && drafts.resolve(draft),
      time,
      stock: origin === "example" || undefined,
      copy: origin === "copy" || undefined,
    };
  };
  const slots = Object.fromEntries(session.slots.map((slot) => [slot.problem, store(slot)]));
  remember(KEY, { ...session, slots, live } satisfies StoredSession);
}

/** A slot whose draft is gone is left out. */
export async function loadSession(drafts: DraftStore): Promise<Session | undefined> {
  const session = recall<StoredSession>(KEY);
  if (!session?.slots) return undefined;
  const slots: Slot[] = [];
  for (const [problem, { doc, details, draft, time, stock, copy }] of Object.entries(session.slots)) {
    const whole = doc ?? (draft && (await drafts.load(draft))?.doc);
    const isCopy = copy || !draft || session.live;
    const origin = stock ? "example" : isCopy ? "copy" : "own";
    if (whole) slots.push({ problem: problem as Problem, doc: { ...whole, ...details }, origin, draft, time });
  }
  return { ...session, slots };
}
