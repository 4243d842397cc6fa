/** Drafts in IndexedDB. docs/storage.md gives the format, which every later release must still open. */

import { createStore, delMany, get, getMany, keys, set, setMany, type UseStore } from "idb-keyval";
import { PIECE, piecesOf } from "../engine/pieces";
import type { Problem } from "../engine/saddle";
import type { Doc } from "./doc";

const VERSION = 1;

/** All of a draft but its input, which is stored apart so that a list of drafts need not load it. */
export interface Draft extends Omit<Doc, "input"> {
  version: number;
  id: string;
  problem: Problem;
  time: number;
  size: number;
  preview: string;
}

let opened: UseStore | undefined;
function store(): UseStore {
  opened ??= createStore("saddle", "drafts");
  return opened;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export function draftOf(id: string, problem: Problem, { input, ...rest }: Doc, time: number): Draft {
  return { ...rest, version: VERSION, id, problem, time, size: input.length, preview: input.slice(0, 80) };
}

export function docOf({ version, id, problem, time, size, preview, ...rest }: Draft, input: string): Doc {
  return { ...rest, input };
}

async function blobOf(text: string): Promise<Blob> {
  const pieces: Blob[] = [];
  for await (const piece of piecesOf(text)) pieces.push(new Blob([piece]));
  return new Blob(pieces);
}

async function loadInput(id: string): Promise<string | undefined> {
  const input = await get<string | Blob>(`input:${id}`, store());
  return input instanceof Blob ? input.text() : input;
}

/** Writes a draft. Without an input, it keeps the one that it has. */
export async function saveDraft(draft: Draft, input?: string): Promise<void> {
  if (input === undefined) return set(`draft:${draft.id}`, draft, store());
  // The input goes first: where WebKit refuses it, a transaction that has already written something never ends.
  const write = (value: string | Blob): Promise<void> =>
    setMany(Object.entries({ [`input:${draft.id}`]: value, [`draft:${draft.id}`]: draft }), store());
  // A long string stalls the page while it is stored, and a blob does not. WebKit's private windows take no blobs.
  return input.length > PIECE ? write(await blobOf(input)).catch(() => write(input)) : write(input);
}

export async function loadDraft(id: string): Promise<{ draft: Draft; input: string } | undefined> {
  const [draft, input] = await Promise.all([get<Draft>(`draft:${id}`, store()), loadInput(id)]);
  return draft?.version === VERSION && input !== undefined ? { draft, input } : undefined;
}

/** Lists the drafts, newest first. Those of a later release are left alone. */
export async function listDrafts(): Promise<Draft[]> {
  const names = (await keys<string>(store())).filter((key) => key.startsWith("draft:"));
  const drafts = await getMany<Draft | undefined>(names, store());
  return drafts.filter((draft): draft is Draft => draft?.version === VERSION).sort((a, b) => b.time - a.time);
}

/** Returns the id of a draft that already holds this text with these options, and this answer if there is one. */
export async function findTwin(draft: Draft, input: string): Promise<string | undefined> {
  const summary = ({ problem, size, options, answer }: Draft): string =>
    JSON.stringify([problem, size, Object.entries(options).sort(), draft.answer && answer]);
  for (const other of await listDrafts()) {
    if (summary(other) === summary(draft) && (await loadInput(other.id)) === input) return other.id;
  }
  return undefined;
}

export async function deleteDraft(id: string): Promise<void> {
  await delMany([`draft:${id}`, `input:${id}`], store());
}
