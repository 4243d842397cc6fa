import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "../../engine/extras";
import { t } from "../../text/text";
import type { Geometry } from "./geometry";

interface CellEditorProps {
  geometry: Geometry;
  cell: Cell;
  text: string;
  /** The text was refused, and the element `cell-refusal` says why. */
  refused: boolean;
  finish(text: string | undefined): void;
  leave(): void;
}

/** A field over a cell. Enter or leaving it keeps the change, and Escape drops it. */
export function CellEditor({ geometry, cell: [i, j], text, refused, finish, leave }: CellEditorProps): JSX.Element {
  const { rows, cols } = geometry;
  const field = useRef<HTMLInputElement>(null);
  const dropped = useRef(false);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const press = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.stopPropagation();
    dropped.current = event.key === "Escape";
    if (dropped.current || !refused || field.current?.value !== text) leave();
  };
  const style = {
    left: `${cols.start + j * cols.pitch}px`,
    top: `${rows.start + i * rows.pitch}px`,
    width: `${Math.max(64, cols.pitch)}px`,
  };
  return (
    <input
      ref={field}
      class="cell-editor"
      aria-label={t("figure.edit")}
      aria-invalid={refused}
      aria-describedby={refused ? "cell-refusal" : undefined}
      style={style}
      defaultValue={text}
      onKeyDown={press}
      onBlur={({ currentTarget: { value } }) => {
        if (dropped.current) finish(undefined);
        else if (value !== text) finish(value.trim());
        else if (!refused) finish(undefined);
      }}
    />
  );
}
