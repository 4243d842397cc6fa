/** Wires the page together. Data runs one way: editor → workspace → engine → answer → views. */

import { signal } from "@preact/signals";
import { h, render } from "preact";
import { isFramed } from "./drafts/session";
import { Page } from "./page/Page";
import { assignment } from "./problems/assignment/view";
import { bimatrix } from "./problems/bimatrix/view";
import { center } from "./problems/center/view";
import { game } from "./problems/game/view";
import { transport } from "./problems/transport/view";
import { followAddress, openFirst } from "./state/address";
import { keepAnswer } from "./state/attempts";
import { carryAnswers } from "./state/carrying";
import { Mode } from "./state/mode";
import { followPastes } from "./state/pastes";
import { followSeats } from "./state/seats";
import { applySettings } from "./state/settings";
import { Solving } from "./state/solving";
import { Table } from "./state/table";
import { Workspace } from "./state/workspace";
import { AppContext } from "./ui/app";

/** The problems, in the order of their tabs. */
const views = { assignment, transport, game, center, bimatrix };

/**
 * @param {import("./ui/app").Host} host
 * @returns {Promise<void>}
 */
export async function start(host) {
  const workspace = new Workspace(views);
  const solving = new Solving(host.engine, views, workspace);
  await applySettings();
  await openFirst(workspace, host.saved);
  solving.follow();
  followPastes(workspace, solving);
  followSeats(workspace, solving);
  carryAnswers(workspace, solving, views);
  if (isFramed) keepAnswer(workspace);
  followAddress(workspace, host.saved);

  addEventListener("pagehide", () => workspace.save(false));
  addEventListener("pageshow", (event) => event.persisted && workspace.save(true));
  // A frame would make the page around it ask too.
  if (!isFramed) addEventListener("beforeunload", (event) => workspace.atRisk() && event.preventDefault());

  /** @type {import("./ui/app").App} */
  const app = {
    host,
    views,
    workspace,
    solving,
    table: new Table(workspace, host.engine),
    mode: new Mode(workspace),
    panel: signal(undefined),
    verdict: signal(undefined),
    pointed: signal(undefined),
  };
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  root.replaceChildren();
  render(h(AppContext.Provider, { value: app }, h(Page, null)), root);
}
