/** Drafts in IndexedDB. docs/storage.md gives the format, which every later release must still open. */

import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from "idb-keyval";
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

export const newDraftId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export function draftOf(id: string, problem: Problem, { input, options, answer }: Doc): Draft {
  return {
    version: VERSION,
    id,
    problem,
    options,
    answer,
    time: Date.now(),
    size: input.length,
    preview: input.slice(0, 80),
  };
}

/** An input longer than one piece is stored as a blob. */
async function blobOf(text: string): Promise<Blob> {
  const pieces: Blob[] = [];
  for await (const piece of piecesOf(text)) pieces.push(new Blob([piece]));
  return new Blob(pieces);
}

async function loadInput(id: string): Promise<string | undefined> {
  const input = await get<string | Blob>(`input:${id}`, store());
  return input instanceof Blob ? input.text() : input;
}

export async function saveDraft(draft: Draft, input: string): Promise<void> {
  await setMany(
    [
      [`draft:${draft.id}`, draft],
      [`input:${draft.id}`, input.length > PIECE ? await blobOf(input) : input],
    ],
    store(),
  );
}

export async function loadDraft(id: string): Promise<Doc | undefined> {
  const [draft, input] = await Promise.all([get<Draft>(`draft:${id}`, store()), loadInput(id)]);
  if (draft?.version !== VERSION || input === undefined) return undefined;
  return { input, options: draft.options, answer: draft.answer };
}

/** Lists the drafts, newest first. Those of a later release are left alone. */
export async function listDrafts(): Promise<Draft[]> {
  const names = (await keys<string>(store())).filter((key) => key.startsWith("draft:"));
  const drafts = await getMany<Draft | undefined>(names, store());
  return drafts.filter((draft): draft is Draft => draft?.version === VERSION).sort((a, b) => b.time - a.time);
}

/** Reports whether some draft already holds this text, with this answer if there is one. */
export async function isStored({ problem, size, answer }: Draft, input: string): Promise<boolean> {
  for (const other of await listDrafts()) {
    const alike = other.problem === problem && other.size === size && (!answer || other.answer === answer);
    if (alike && (await loadInput(other.id)) === input) return true;
  }
  return false;
}

export async function deleteDraft(id: string): Promise<void> {
  await delMany([`draft:${id}`, `input:${id}`], store());
}
