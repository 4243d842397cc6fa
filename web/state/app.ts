import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Verdict } from "../engine/saddle";
import type { Range } from "../figure/types";
import type { Host } from "../hosts/host";
import type { Solving } from "./solving";
import type { Workspace } from "./workspace";

/** What every part of the page can reach. */
export interface App {
  host: Host;
  workspace: Workspace;
  solving: Solving;
  /** The verdict on the user's own answer to the current input, for the picture to mark. */
  verdict: Signal<Verdict | undefined>;
  /** The part of the text that the picture points at, for the editor to mark. */
  pointed: Signal<Range | undefined>;
}

export const AppContext = createContext<App>(undefined as never);

export const useApp = (): App => useContext(AppContext);
