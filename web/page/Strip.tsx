import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isBlank } from "../drafts/doc";
import { embedded } from "../state/embedded";
import { t } from "../text/text";
import { type Panel, useApp, useView } from "../ui/app";
import { lazy } from "../ui/lazy";
import { printing } from "../ui/printing";
import { Check } from "./Check";
import { Output } from "./Output";
import { Proof } from "./Proof";

const Steps = lazy(async () => (await import("./Steps")).Steps);
const Exports = lazy(async () => (await import("./exports/Exports")).Exports);

const PANELS: Panel[] = ["steps", "check", "proof", "whatif", "exports"];

/** A panel is scrolled to if less than so many pixels of it would be in view. */
const GLIMPSE = 160;

/** Brings a panel into view, and puts the cursor in its field unless that would bring up a keyboard. */
function goTo(name: Panel): void {
  const panel = document.getElementById(name);
  if (panel && panel.getBoundingClientRect().top > innerHeight - GLIMPSE) panel.scrollIntoView();
  if (matchMedia("(pointer: fine)").matches) panel?.querySelector("textarea")?.focus({ preventScroll: true });
}

/** All that is one click away from the answer. A panel asks for its mathematics only while it is open. */
export function Strip({ hasOutput }: { hasOutput: boolean }): JSX.Element {
  const { workspace, solving, panel } = useApp();
  const { StepChoices, WhatIf } = useView();
  const [result, hasAnswer] = [solving.result.value, !isBlank(workspace.doc.value.answer)];
  useLayoutEffect(() => {
    if (hasAnswer) panel.value = "check";
  }, [workspace.opening.value]);
  const absent: Partial<Record<Panel, boolean>> = { whatif: !WhatIf, exports: embedded.value };
  const panels = PANELS.filter((name) => !absent[name]);
  const open = panels.find((name) => name === panel.value);
  const clicked = useRef<Panel | undefined>(undefined);
  useLayoutEffect(() => {
    if (open && open === clicked.current) goTo(open);
    clicked.current = undefined;
  }, [open]);
  const toggle = (name: Panel): void => {
    clicked.current = name;
    panel.value = name === open ? undefined : name;
  };
  const isShown = result !== undefined || (open === "check" && hasAnswer);
  const section = (name: Panel, content: ComponentChildren, isOpen = name === open): JSX.Element => (
    <div id={name} class="panel" hidden={!isShown || !isOpen}>
      {content}
    </div>
  );
  const isProved = open === "proof" || printing.value;
  return (
    <>
      <div class="strip" hidden={!isShown}>
        {panels.map((name) => (
          <button
            key={name}
            type="button"
            id={`open-${name}`}
            aria-controls={name}
            aria-expanded={name === open}
            onClick={() => toggle(name)}
          >
            {t(`strip.${name}`)}
          </button>
        ))}
      </div>
      {section("proof", isProved && result && <Proof {...result} />, isProved)}
      {section(
        "steps",
        open === "steps" && (
          <>
            {StepChoices && <StepChoices />}
            {result && <Steps />}
          </>
        ),
      )}
      {section("check", <Check />)}
      {section("whatif", open === "whatif" && result && WhatIf && <WhatIf key={result.request.problem} {...result} />)}
      {section(
        "exports",
        <>
          {open === "exports" && result && <Exports {...result} />}
          {hasOutput && <Output />}
        </>,
      )}
    </>
  );
}
