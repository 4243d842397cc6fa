/** Small controls that several parts of the page share. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Options } from "../engine/options";
import { messageOf } from "../text/errors";
import { say, t } from "../text/text";
import { useApp } from "./app";
import type { Asked } from "./extras";

interface ActionProps {
  label: string;
  /** Shown for a moment after the action has worked. */
  done?: string;
  run(): Promise<unknown>;
  disabled?: boolean;
  id?: string;
  primary?: boolean;
}

/** A button that says when its action has worked, and why if it has not. */
export function Action({ label, done, run, disabled, id, primary }: ActionProps): JSX.Element {
  const { workspace } = useApp();
  const [worked, setWorked] = useState(false);
  useEffect(() => {
    if (!worked) return undefined;
    const timer = setTimeout(() => setWorked(false), 1600);
    return () => clearTimeout(timer);
  }, [worked]);
  const [busy, setBusy] = useState(false);
  const click = async (): Promise<void> => {
    workspace.notice.value = undefined;
    setBusy(true);
    try {
      await run();
      setWorked(done !== undefined);
    } catch (error) {
      workspace.notice.value = messageOf(error, "action.failed");
    }
    setBusy(false);
  };
  return (
    <button
      type="button"
      id={id}
      class={primary ? "swap primary" : "swap"}
      disabled={disabled}
      onClick={click}
      aria-live="polite"
      data-busy={busy || undefined}
    >
      <span aria-hidden={worked}>{label}</span>
      {done && <span aria-hidden={!worked}>{done}</span>}
    </button>
  );
}

/** An action that puts something on the clipboard. */
export const CopyAction = (props: Omit<ActionProps, "label" | "done"> & { label?: string }): JSX.Element => (
  <Action label={t("action.copy")} done={t("action.copied")} {...props} />
);

/** A row of a list of exports: what is on offer, and the buttons that deliver it. */
export const ExportRow = (props: { label: ComponentChildren; children: ComponentChildren }): JSX.Element => (
  <li class="row">
    <span>{props.label}</span>
    {props.children}
  </li>
);

export interface SelectProps {
  label: string;
  value: string;
  options: [value: string, label: string][];
  choose(value: string): void;
  id?: string;
}

export function Select({ label, value, options, choose, id }: SelectProps): JSX.Element {
  return (
    <select id={id} aria-label={label} value={value} onChange={(event) => choose(event.currentTarget.value)}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

type OptionFieldProps = { option: keyof Options } & JSX.IntrinsicElements["textarea"];

/** A field for an option of several lines. Its id is the option's name. */
export function OptionField({ option, ...attributes }: OptionFieldProps): JSX.Element {
  const { workspace } = useApp();
  return (
    <textarea
      id={option}
      wrap="off"
      spellcheck={false}
      value={workspace.doc.value.options[option] ?? ""}
      onInput={(event) => workspace.setOptions({ [option]: event.currentTarget.value })}
      {...attributes}
    />
  );
}

interface SwitchProps {
  id: string;
  label: string;
  on: boolean;
  flip(on: boolean): void;
}

export function Switch({ id, label, on, flip }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input id={id} type="checkbox" checked={on} onChange={(event) => flip(event.currentTarget.checked)} /> {label}
    </label>
  );
}

interface FoldProps {
  id: string;
  title: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** A section whose content exists, and so asks for its mathematics, only while it is open. */
export function Fold({ id, title, startsOpen = false, children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details id={id} class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="fold-body">{children}</div>}
    </details>
  );
}

/** Shows what was asked for once it is there, or why it cannot be had. */
export function Awaited<T>({ asked, children }: { asked: Asked<T>; children(value: T): JSX.Element }): JSX.Element {
  if (asked.value !== undefined) return children(asked.value);
  return <p class="muted">{asked.refused ? say(asked.refused) : t("status.explain")}</p>;
}

/** A box that may scroll, which the keyboard must then be able to reach. */
export function Scroller(props: { label: string; class?: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y: a scrolling group of anything needs the focus, and is no set of fields
    <div class={`scroller ${props.class ?? ""}`} role="group" aria-label={props.label} tabIndex={0}>
      {props.children}
    </div>
  );
}
