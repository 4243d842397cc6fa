/** Wires the page together. Data runs one way: editor → workspace → engine → answer → views. */
import { signal } from "@preact/signals";
import { h, render } from "preact";
import { Page } from "./page/Page";
import { followAddress, openFirst } from "./state/address";
import { AppContext } from "./state/app";
import { applySettings } from "./state/settings";
import { Solving } from "./state/solving";
import { Workspace } from "./state/workspace";

/**
 * @param {import("./hosts/host").Host} host
 * @returns {Promise<void>}
 */
export async function start(host) {
  const solving = new Solving(host.engine);
  const workspace = new Workspace();
  applySettings();
  await openFirst(workspace, host.saved);
  solving.follow(workspace);
  followAddress(workspace);

  addEventListener("pagehide", () => workspace.save(false));
  addEventListener("pageshow", (event) => event.persisted && workspace.save(true));
  addEventListener("beforeunload", (event) => workspace.atRisk() && event.preventDefault());

  /** @type {import("./state/app").App} */
  const app = { host, workspace, solving, verdict: signal(undefined), pointed: signal(undefined) };
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  root.replaceChildren();
  render(h(AppContext.Provider, { value: app }, h(Page, null)), root);
}
