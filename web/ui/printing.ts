import { signal } from "@preact/signals";
import { options } from "preact";

/** True while the page is laid out for paper, where nothing can be scrolled, unfolded or stepped through. */
export const printing = signal(false);

/** About the width of a printed page, in pixels. */
export const PAPER = 680;

/** The browser lays the pages out as soon as its event is handled, so this renders at once. */
function turn(on: boolean): void {
  const { debounceRendering } = options;
  let render = (): void => {};
  options.debounceRendering = (queued) => {
    render = queued;
  };
  printing.value = on;
  options.debounceRendering = debounceRendering;
  render();
}

addEventListener("beforeprint", () => turn(true));
addEventListener("afterprint", () => turn(matchMedia("print").matches));
matchMedia("print").addEventListener("change", ({ matches }) => turn(matches));
