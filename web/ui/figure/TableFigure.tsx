import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cell } from "../../engine/extras";
import type { Answer, Message } from "../../engine/saddle";
import type { Layout } from "../../engine/types";
import type { Result } from "../../state/solving";
import { language, sayWithoutPlace, t } from "../../text/text";
import { useApp } from "../app";
import { inFigures, keyOf, type Matrix } from "../description/matrix";
import { usePointed } from "../pointed";
import { PAPER, printing } from "../printing";
import { Undo } from "../Undo";
import { CellEditor } from "./CellEditor";
import { useWidth } from "./drawing";
import { cellNear, type Geometry, layOut, thinned } from "./geometry";
import { Legend } from "./Legend";
import { blocks, ColumnNames, Margins, Numbers, outlines, RowNames, Shades, strikes } from "./layers";

interface Props {
  result: Result;
  matrixOf(answer: Answer): Matrix;
  layout: Layout | undefined;
  /** Describes the cell that is pointed at. */
  children(cell: Cell): ComponentChildren;
}

const MOVES: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A table as a heat map, in which a cell can be pointed at and, if the table is small, edited. */
export function TableFigure({ result, matrixOf, layout, children }: Props): JSX.Element {
  const { workspace, table, verdict } = useApp();
  const [box, width] = useWidth();
  const room = printing.value ? PAPER : width;
  const frame = useRef<HTMLDivElement>(null);
  const [selected, select] = useState<Cell | undefined>(undefined);
  const [hovered, hover] = useState<Cell | undefined>(undefined);
  const [editing, setEditing] = useState(false);
  const [refused, setRefused] = useState<{ input: string; text: string; reason: Message } | undefined>(undefined);
  // In another text, a row and a column may mean another cell.
  const epoch = table.epoch.value;
  useLayoutEffect(() => {
    select(undefined);
    hover(undefined);
    setEditing(false);
  }, [epoch]);

  const matrix = useMemo(() => inFigures(matrixOf(result.answer)), [matrixOf, result, language.value]);
  const geometry = useMemo(() => layOut(matrix, room), [matrix, room]);
  const marks = useMemo(() => thinned(matrix.chosen), [matrix]);
  const staticLayers = useMemo(
    () => room > 0 && <StaticLayers matrix={{ ...matrix, chosen: marks }} geometry={geometry} />,
    [geometry],
  );
  const { heat, label } = matrix;
  const inside = (cell: Cell | undefined): Cell | undefined =>
    cell && cell[0] >= 0 && cell[1] >= 0 && cell[0] < heat.rows && cell[1] < heat.cols ? cell : undefined;
  const cursor = inside(editing ? selected : (hovered ?? selected));
  const { input } = result.request;
  const rangeOf = (cell: Cell | undefined) =>
    (cell && input === workspace.doc.value.input && layout?.cells[cell[0] * heat.cols + cell[1]]) || undefined;
  const range = rangeOf(cursor);
  usePointed(range);

  const cellAt = (event: MouseEvent): Cell | undefined => {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    return inside(cellNear(geometry, marks, event.clientX - left, event.clientY - top));
  };
  const click = (event: MouseEvent): void => {
    const cell = cellAt(event);
    setRefused(undefined);
    setEditing(String(cell) === String(selected) && rangeOf(cell) !== undefined);
    select(cell);
  };
  const press = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (editing || (!move && event.key !== "Enter")) return;
    event.preventDefault();
    hover(undefined);
    select(move && cursor ? (inside([cursor[0] + move[0], cursor[1] + move[1]]) ?? cursor) : (cursor ?? [0, 0]));
    setEditing(!move && range !== undefined);
  };
  // A refused text comes back in its cell, with the reason under the picture.
  const finish = async (text: string | undefined): Promise<void> => {
    setEditing(false);
    setRefused(undefined);
    if (!cursor || !range || text === undefined) return;
    const reason = await table.edit(epoch, { action: "setDataCell", row: cursor[0], col: cursor[1], text });
    if (!reason || epoch !== table.epoch.value) return;
    select(cursor);
    setRefused({ input, text, reason });
    setEditing(true);
  };
  const refusal = editing && refused?.input === input ? refused : undefined;
  const wrongCells = verdict.value?.cells ?? [];
  const strong = geometry.right.some((strip) => strip.strong && strip.texts);
  const items: [string, string][] = keyOf(matrix).filter(([marking]) => marking !== "strong" || strong);
  if (!geometry.numbers && heat.shades.includes(-1)) items.push(["forbidden", t("figure.forbidden")]);
  // The key to wrong cells goes in the inspector, whose height is fixed. In the legend it would push the answer's field down.
  const idle = wrongCells.length ? (
    <Legend items={[["wrong", t("figure.wrong")]]} />
  ) : (
    <p class="muted">{t(layout ? "figure.pointOrEdit" : "figure.point")}</p>
  );
  return (
    <div ref={box} class={geometry.numbers ? "" : "compact"}>
      <div
        ref={frame}
        class="figure scroller matrix"
        role="application"
        aria-label={`${label} ${t("figure.keys")}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
        tabIndex={0}
        onKeyDown={press}
      >
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the frame around it takes the keys */}
        <svg
          width={geometry.width}
          height={geometry.height}
          viewBox={`0 0 ${geometry.width} ${geometry.height}`}
          role="img"
          aria-label={label}
          onPointerMove={(event) =>
            event.pointerType === "mouse" && String(cellAt(event)) !== String(hovered) && hover(cellAt(event))
          }
          onPointerLeave={() => hover(undefined)}
          onClick={click}
        >
          {staticLayers}
          <path class="wrong" d={outlines(geometry, wrongCells, -1, 8)} />
          <path class="cursor" d={outlines(geometry, cursor ? [cursor] : [], 0, 6)} />
        </svg>
        {geometry.width > room && (
          <svg class="pinned" width={geometry.cols.start - 2} height={geometry.height} aria-hidden="true">
            <RowNames geometry={geometry} banded={matrix.banded} />
          </svg>
        )}
        {editing && cursor && range && (
          <CellEditor
            geometry={geometry}
            cell={cursor}
            key={`${cursor} ${refusal?.text}`}
            text={refusal?.text ?? input.slice(...range)}
            refused={refusal !== undefined}
            finish={finish}
            leave={() => frame.current?.focus()}
          />
        )}
      </div>
      {refusal && (
        <p id="cell-refusal" class="refusal" role="alert">
          {t("table.refused", { reason: sayWithoutPlace(refusal.reason) })}
        </p>
      )}
      <Legend items={items}>
        {heat.low !== heat.high && (
          <li>
            {heat.low} <i class="swatch ramp" /> {heat.high}
          </li>
        )}
        {!heat.cells && <li>{t("figure.blocks")}</li>}
        {marks.length < matrix.chosen.length && <li>{t("figure.thinned", { n: marks.length })}</li>}
      </Legend>
      <div class="under-figure minor">
        <div id="inspector" class="inspector" aria-live="polite">
          {cursor ? children(cursor) : idle}
        </div>
        {layout && <Undo />}
      </div>
    </div>
  );
}

/** The part that pointing does not change. */
function StaticLayers({ matrix, geometry }: { matrix: Matrix; geometry: Geometry }): JSX.Element {
  const { heat } = matrix;
  const { numbers, rows, cols } = geometry;
  const small = Math.min(rows.pitch, cols.pitch);
  return (
    <>
      <Shades heat={heat} geometry={geometry} />
      <path class="band" d={blocks(geometry, matrix.banded)} />
      <path
        class={numbers ? "tight" : "tight dots"}
        d={outlines(geometry, matrix.tight ?? [], numbers ? 3 : 99, Math.min(2, small / 2))}
      />
      <path
        class={numbers ? "chosen" : "chosen dots"}
        d={outlines(geometry, matrix.chosen, numbers ? 2 : small / 8, 2)}
      />
      {numbers && <Numbers heat={heat} geometry={geometry} chosen={matrix.chosen} />}
      <path class="struck" d={strikes(geometry, matrix.struck)} />
      <RowNames geometry={geometry} banded={matrix.banded} />
      <ColumnNames geometry={geometry} banded={matrix.banded} />
      <Margins geometry={geometry} />
    </>
  );
}
