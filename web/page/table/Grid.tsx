import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../text/text";
import { Axis } from "./axis";
import { HeaderMenu } from "./HeaderMenu";
import { headerAt, isCell } from "./places";
import { pointing } from "./pointing";
import { idOf, Rows } from "./Rows";
import type { Sheet } from "./sheet";
import type { Typing } from "./typing";

/** Heights in pixels: of a row, and of the columns' headers. */
const ROW = 28;
const HEADER = 36;
/** The window moves by so many rows, and columns, at a time. */
const ROW_STEP = 6;
const COL_STEP = 3;
/** The most of the room that the rows' names take, once they stand over the cells. */
const NAMES_SHARE = 0.4;

/** Follows an element's size and how far it is scrolled. */
function useViewport() {
  const element = useRef<HTMLDivElement>(null);
  const [viewport, setViewport] = useState({ top: 0, left: 0, width: 0, height: 0 });
  const measure = (): void => {
    const box = element.current;
    if (box)
      setViewport({ top: box.scrollTop, left: box.scrollLeft, width: box.clientWidth, height: box.clientHeight });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return { element, measure, ...viewport };
}

/** The scrolling table. Only the cells near the view exist. */
export function Grid({ sheet, typing }: { sheet: Sheet; typing: Typing }): JSX.Element {
  const { element, measure, top, left, width, height } = useViewport();
  const { loaded, place } = sheet;
  const { view, window, widths } = loaded;
  const rows = new Axis(view.rows, [], ROW, Math.max(ROW, height - HEADER));
  const cols = new Axis(view.cols, widths.first, widths.usual, Math.max(widths.usual, width - widths.header));
  const handlers = useMemo(() => pointing(sheet, typing), [sheet, typing]);

  // Names that have scrolled out of view stay at its edge, over the first cells.
  const namesWidth = view.nameCol && Math.min(cols.size(view.nameCol - 1), NAMES_SHARE * cols.room);
  const frozen = {
    row: view.nameRow > 0 && rows.place(view.nameRow - 1, top) < top,
    col: view.nameCol > 0 && cols.place(view.nameCol, left) < left + namesWidth ? namesWidth : 0,
  };

  const drawnCols = useRef(cols);
  useLayoutEffect(() => {
    const kept = Math.round(cols.follow(drawnCols.current, left));
    drawnCols.current = cols;
    if (element.current && kept !== Math.round(left)) {
      element.current.scrollLeft = kept;
      measure();
      return;
    }
    const [[row, rowCount], [col, colCount]] = [rows.span(top, ROW_STEP), cols.span(left, COL_STEP)];
    if (height) sheet.loader.want({ row, col, rows: rowCount, cols: colCount });
  });
  const reveal = (): void => {
    const box = element.current;
    if (!box || !height) return;
    if (place.row >= 0)
      box.scrollTop = rows.reveal(place.row, box.scrollTop, view.nameRow && place.row >= view.nameRow ? ROW : 0);
    if (place.col >= 0)
      box.scrollLeft = cols.reveal(place.col, box.scrollLeft, place.col >= view.nameCol ? namesWidth : 0);
    measure();
  };
  useLayoutEffect(reveal, [sheet.cursor.value, height > 0]);
  // An edit can add the cursor's row or column, or push its cell out of view.
  useLayoutEffect(() => {
    if (document.activeElement === typing.field.current) reveal();
  }, [view.rows, view.cols, isCell(place) && loaded.request]);

  const y = (row: number): number => (row < 0 ? top : HEADER + rows.place(row, top));
  const x = (col: number): number => (col < 0 ? left : widths.header + cols.place(col, left));
  // Scrolling within a window draws no cell again, unless the axis is scaled.
  const cells = useMemo(
    () => <Rows sheet={sheet} x={x} y={y} width={(col) => cols.size(col)} frozen={frozen} />,
    [sheet, loaded, x(window.col), y(window.row), frozen.row, frozen.col],
  );
  const drawn = (["row", "col"] as const).every((side) => place[side] < 0 || headerAt(loaded, side, place[side]));
  const picked = sheet.picked.value;
  const size = { width: `${widths.header + cols.length}px`, height: `${HEADER + rows.length}px` };
  const fieldBox = {
    top: `${y(place.row)}px`,
    left: `${x(place.col)}px`,
    width: `${cols.size(Math.max(0, place.col))}px`,
  };
  return (
    <div class="sheet-frame" style={{ "--row": `${ROW}px`, "--header": `${HEADER}px`, "--side": `${widths.header}px` }}>
      <div ref={element} class="sheet" onScroll={measure}>
        <div class="sheet-size" style={size}>
          {/* biome-ignore lint/a11y: a table element cannot be drawn in part, and the field has the focus */}
          <div
            id="grid"
            role="grid"
            aria-label={t("table.label")}
            aria-rowcount={view.rows + 1}
            aria-colcount={view.cols + 1}
            aria-readonly={!sheet.editable}
            aria-multiselectable
            {...handlers}
          >
            {cells}
          </div>
          {/* A numeric keypad would lack the minus, the letters and Enter, so the keyboard is the full one. */}
          <input
            ref={typing.field}
            id="cell"
            class={typing.state.value}
            style={fieldBox}
            aria-label={t("table.field")}
            aria-controls="grid"
            aria-activedescendant={drawn && typing.state.value === "idle" ? idOf(place) : undefined}
            aria-describedby="table-status table-keys"
            inputMode={sheet.editable && isCell(place) ? "text" : "none"}
            enterKeyHint="next"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            onInput={typing.input}
            onBlur={typing.blur}
            onKeyDown={typing.press}
            onCopy={typing.copy}
            onPaste={typing.paste}
          />
        </div>
      </div>
      {picked?.open && (
        <HeaderMenu
          sheet={sheet}
          typing={typing}
          picked={picked}
          left={picked.side === "row" ? widths.header : x(picked.head) - left}
          top={picked.side === "row" ? Math.max(0, Math.min(height - ROW, y(picked.head) - top)) : HEADER}
        />
      )}
    </div>
  );
}
