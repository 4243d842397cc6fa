import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Engine } from "../engine/engine";
import type { Problem, Verdict } from "../engine/saddle";
import type { Range } from "../engine/types";
import type { Mode } from "../state/mode";
import type { Solving } from "../state/solving";
import type { Table } from "../state/table";
import type { Workspace } from "../state/workspace";
import type { View } from "./view";

/** What differs between the site and the single file. */
export interface Host {
  engine: Engine;
  /** The script of the worker that reads a workbook. */
  workbookWorker: string | URL;
  /** The fragment of a link that the page was saved with, or "". */
  saved: string;
  /** Returns the text of the single file. */
  singleFile(): Promise<string>;
}

/** What the strip under the answer can open. */
export type Panel = "steps" | "check" | "proof" | "whatif" | "exports";

/** What every part of the page can reach. */
export interface App {
  host: Host;
  views: Record<Problem, View>;
  workspace: Workspace;
  solving: Solving;
  table: Table;
  mode: Mode;
  panel: Signal<Panel | undefined>;
  /** The verdict on the user's own answer to the current input, for the picture to mark. */
  verdict: Signal<Verdict | undefined>;
  /** The part of the text that the picture points at, for the editor to mark. */
  pointed: Signal<Range | undefined>;
}

export const AppContext = createContext<App>(undefined as never);

export const useApp = (): App => useContext(AppContext);

/** Returns the view of the problem whose tab is open. */
export function useView(): View {
  const { views, workspace, solving } = useApp();
  const [view, answer] = [views[workspace.problem.value], solving.result.value?.answer];
  const variant = answer && view.variant?.(answer);
  return variant ? { ...view, ...variant } : view;
}
