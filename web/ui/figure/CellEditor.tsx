import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Cell } from "../../engine/extras";
import { t } from "../../text/text";
import type { Geometry } from "./geometry";

interface CellEditorProps {
  geometry: Geometry;
  cell: Cell;
  text: string;
  finish(text: string | undefined): void;
  leave(): void;
}

/** A field over a cell. Enter or leaving it keeps the change, and Escape drops it. */
export function CellEditor({
  geometry: { rows, cols },
  cell: [i, j],
  text,
  finish,
  leave,
}: CellEditorProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const dropped = useRef(false);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const press = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.stopPropagation();
    dropped.current = event.key === "Escape";
    leave();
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
      style={style}
      defaultValue={text}
      onKeyDown={press}
      onBlur={({ currentTarget: { value } }) => finish(dropped.current || value === text ? undefined : value.trim())}
    />
  );
}
