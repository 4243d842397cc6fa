import { effect, signal } from "@preact/signals";
import { isBlank } from "../drafts/doc";
import type { Message } from "../engine/saddle";
import { embedded } from "./embedded";
import { openFile } from "./open";
import type { Workspace } from "./workspace";

export type Sought = Pick<Message, "line" | "rows" | "cols">;

/** How many characters of a text's start decide which view suits it. */
const SAMPLE = 2000;

/** A spreadsheet copies cells with tabs between them. */
const isCopiedCells = (text: string): boolean => /\S\t/.test(text.slice(0, SAMPLE));
/** Contest text and the first keys of some typing hold nothing that a table would make clearer. */
const isPlain = (text: string): boolean => text.length < 3 || /^[-\d \n]*$/.test(text.slice(0, SAMPLE));

/** Whether the input pane shows the table. A file or copied cells bring it up, and plain numbers put it away. */
export class Mode {
  readonly table = signal(false);
  /** The cell that the table should go to, as an error gives it. */
  readonly sought = signal<Sought | undefined>(undefined);
  /** The user asked for the table, so plain numbers leave it up. */
  private asked = false;

  constructor(private readonly workspace: Workspace) {
    let [opening, wasBlank] = [workspace.opening.value, true];
    effect(() => {
      const { input } = workspace.doc.value;
      const isNew = wasBlank || opening !== workspace.opening.value;
      [opening, wasBlank] = [workspace.opening.value, isBlank(input)];
      if (wasBlank) this.choose(false);
      else if (isNew && isCopiedCells(input) && !embedded.value) this.table.value = true;
      else if (isNew && isPlain(input) && !this.asked) this.table.value = false;
    });
  }

  choose(table: boolean): void {
    this.asked = table;
    this.table.value = table;
  }

  seek(place: Sought): void {
    this.table.value = true;
    this.sought.value = place;
  }

  /** Opens a file, in the view that suits it. */
  async open(file: File, workbookWorker: string | URL): Promise<void> {
    const { workspace } = this;
    const before = workspace.opening.value;
    await openFile(workspace, file, workbookWorker);
    if (workspace.opening.value !== before && !isPlain(workspace.doc.value.input)) this.table.value = true;
  }
}
