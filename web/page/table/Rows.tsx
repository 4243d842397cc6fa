// biome-ignore-all lint/a11y: a table element cannot be drawn in part, and the grid's field has the focus
import type { JSX } from "preact";
import type { TableCell, TableColumn, TableRow } from "../../engine/types";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import { headerOf, isSame, lineAt, type Place, type Side, spanOf } from "./places";
import type { Sheet } from "./sheet";

/** Where a column is drawn. */
interface Column {
  left: string;
  width: string;
}

/** The id of the cell or header at the cursor, by which a screen reader follows it. */
export const idOf = ({ row, col }: Place): string => `cell-${row + 1}-${col + 1}`;

function isPicked(sheet: Sheet, place: Place): boolean {
  const picked = sheet.picked.value;
  if (!picked) return false;
  const [first, count] = spanOf(picked);
  return place[picked.side] >= first && place[picked.side] < first + count;
}

/** Returns the attributes that every cell and header has. */
function common(sheet: Sheet, cursor: Place, place: Place, classes: string) {
  const current = isSame(place, cursor);
  return {
    id: current ? idOf(place) : undefined,
    class: current ? `${classes} cursor` : classes,
    "aria-colindex": place.col + 2,
    "aria-selected": isPicked(sheet, place) || undefined,
    "data-row": place.row,
    "data-col": place.col,
  };
}

function header(
  sheet: Sheet,
  cursor: Place,
  side: Side,
  at: number,
  line: TableRow | TableColumn,
  isAsked: boolean,
  style?: Column,
): JSX.Element {
  return (
    <div
      key={side === "col" ? at : "header"}
      role={side === "row" ? "rowheader" : "columnheader"}
      aria-haspopup="menu"
      data-role={line.role}
      data-asked={isAsked || undefined}
      style={style && { ...style }}
      {...common(sheet, cursor, headerOf(side, at), cursor[side] === at ? "head near" : "head")}
    >
      <span class="number">
        {line.number} {line.label && <b>{line.label}</b>}
      </span>{" "}
      <span class="role">{isAsked ? "?" : t(`role.${line.role}`)}</span>
    </div>
  );
}

function cell(
  sheet: Sheet,
  cursor: Place,
  place: Place,
  { text, kind }: TableCell,
  isAsked: boolean,
  style?: Column,
): JSX.Element {
  const typed = sheet.typedAt(place);
  const heading = kind === "name" && lineAt(sheet.loaded, "col", place.col)?.role !== "names";
  const shown = typed?.refusal ? "refused" : kind;
  return (
    <div
      key={place.col}
      role="gridcell"
      aria-invalid={shown === "refused" || shown === "invalid" || undefined}
      aria-description={kind === "number" ? undefined : t(`kind.${kind}`)}
      data-kind={shown}
      data-asked={isAsked || undefined}
      style={style && { ...style }}
      {...common(sheet, cursor, place, heading ? "cell heading" : "cell")}
    >
      {(typed?.text ?? text) || null}
    </div>
  );
}

interface Props {
  sheet: Sheet;
  /** Where a column starts, where a row does, and how wide a column is, in pixels. */
  x(col: number): number;
  y(row: number): number;
  width(col: number): number;
  /** Whether the row of names has scrolled out of view, and how wide to show the column of names if that has. */
  frozen: { row: boolean; col: number };
}

/** The headers and the cells of the window that is loaded. */
export function Rows({ sheet, x, y, width, frozen }: Props): JSX.Element {
  const {
    place,
    loaded: { view, window },
  } = sheet;
  const columns = view.columns.map((_, k) => ({ left: `${x(window.col + k)}px`, width: `${width(window.col + k)}px` }));
  const { rows: askedRows, cols: askedCols } = useApp().solving.error.value ?? {};
  const isAskedCol = view.columns.map(({ number }) => askedCols?.includes(number) === true);
  const corner = { width: `calc(var(--side) + ${frozen.col}px)` };
  return (
    <>
      <div role="row" class="grid-row heads" aria-rowindex={1}>
        <div role="columnheader" class="corner" aria-colindex={1} style={{ ...corner }}>
          <span class="hidden">{t("table.row")}</span>
        </div>
        {view.columns.map((column, k) =>
          header(sheet, place, "col", window.col + k, column, isAskedCol[k] === true, columns[k]),
        )}
      </div>
      {frozen.row && (
        <div class="grid-row names" aria-hidden="true">
          <div class="corner" style={{ ...corner }} />
          {view.columns.map(({ name }, k) => (
            <div key={window.col + k} class="cell heading" data-kind="name" style={{ ...columns[k] }}>
              {name}
            </div>
          ))}
        </div>
      )}
      {view.lines.map((line, i) => {
        const [row, isAsked] = [window.row + i, askedRows?.includes(line.number) === true];
        return (
          <div key={row} role="row" class="grid-row" aria-rowindex={row + 2} style={{ top: `${y(row)}px` }}>
            {header(sheet, place, "row", row, line, isAsked)}
            {frozen.col > 0 && (
              <div class="cell frozen" data-kind="name" aria-hidden="true" style={{ width: `${frozen.col}px` }}>
                {line.name}
              </div>
            )}
            {line.cells.map((content, k) =>
              cell(sheet, place, { row, col: window.col + k }, content, isAsked || isAskedCol[k] === true, columns[k]),
            )}
          </div>
        );
      })}
    </>
  );
}
