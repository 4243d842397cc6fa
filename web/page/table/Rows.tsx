// biome-ignore-all lint/a11y: a table element cannot be drawn in part, and the grid's field has the focus
import type { JSX } from "preact";
import type { TableCell } from "../../engine/types";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import type { Side } from "../../ui/naming";
import type { Header } from "./places";
import { headerAt, isPicked, isSame, type Place, placeOfHeader } from "./places";
import type { Sheet } from "./sheet";

/** The id of the cell or header at the cursor, by which a screen reader follows it. */
export const idOf = ({ row, col }: Place): string => `cell-${row + 1}-${col + 1}`;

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
  const cursor = sheet.place;
  const picked = sheet.picked.value;
  const { view, window } = sheet.loaded;
  const columns = view.columns.map((_, k) => ({ left: `${x(window.col + k)}px`, width: `${width(window.col + k)}px` }));
  const styleOf = (col: number) => (col < 0 ? undefined : { ...columns[col - window.col] });
  const corner = { width: `calc(var(--side) + ${frozen.col}px)` };
  const question = useApp().solving.error.value;
  const askedRows = view.lines.map(({ number }) => question?.rows?.includes(number));
  const askedCols = view.columns.map(({ number }) => question?.cols?.includes(number));
  const isAsked = ({ row, col }: Place) => askedRows[row - window.row] || askedCols[col - window.col];

  /** Returns the attributes that every cell and header has. */
  const common = (place: Place, classes: string) => ({
    id: isSame(place, cursor) ? idOf(place) : undefined,
    class: isSame(place, cursor) ? `${classes} cursor` : classes,
    style: styleOf(place.col),
    "aria-colindex": place.col + 2,
    "aria-selected": (picked && isPicked(picked, place[picked.side])) || undefined,
    "data-asked": isAsked(place) || undefined,
    "data-row": place.row,
    "data-col": place.col,
  });
  const header = (side: Side, at: number, { number, label, role }: Header): JSX.Element => (
    <div
      key={side === "col" ? at : "header"}
      role={side === "row" ? "rowheader" : "columnheader"}
      aria-haspopup="menu"
      data-role={role}
      {...common(placeOfHeader(side, at), cursor[side] === at ? "head near" : "head")}
    >
      <span class="number">
        {number} {label && <b>{label}</b>}
      </span>{" "}
      <span class="role">{isAsked(placeOfHeader(side, at)) ? "?" : t(`role.${role}`)}</span>
    </div>
  );
  const cell = (place: Place, { text, kind }: TableCell): JSX.Element => {
    const typed = sheet.typedAt(place);
    const heading = kind === "name" && headerAt(sheet.loaded, "col", place.col)?.role !== "names";
    const shown = typed?.refusal ? "refused" : kind;
    return (
      <div
        key={place.col}
        role="gridcell"
        aria-invalid={shown === "refused" || shown === "invalid" || undefined}
        aria-description={kind === "number" ? undefined : t(`kind.${kind}`)}
        data-kind={shown}
        {...common(place, heading ? "cell heading" : "cell")}
      >
        {(typed?.text ?? text) || null}
      </div>
    );
  };
  return (
    <>
      <div role="row" class="grid-row heads" aria-rowindex={1}>
        <div role="columnheader" class="corner" aria-colindex={1} style={{ ...corner }}>
          <span class="hidden">{t("table.row")}</span>
        </div>
        {view.columns.map((column, k) => header("col", window.col + k, column))}
      </div>
      {frozen.row && (
        <div class="grid-row names" aria-hidden="true">
          <div class="corner" style={{ ...corner }} />
          {view.columns.map(({ name }, k) => (
            <div key={window.col + k} class="cell heading" data-kind="name" style={styleOf(window.col + k)}>
              {name}
            </div>
          ))}
        </div>
      )}
      {view.lines.map((content, i) => {
        const row = window.row + i;
        return (
          <div key={row} role="row" class="grid-row" aria-rowindex={row + 2} style={{ top: `${y(row)}px` }}>
            {header("row", row, content)}
            {frozen.col > 0 && (
              <div class="cell frozen" data-kind="name" aria-hidden="true" style={{ width: `${frozen.col}px` }}>
                {content.name}
              </div>
            )}
            {content.cells.map((one, k) => cell({ row, col: window.col + k }, one))}
          </div>
        );
      })}
    </>
  );
}
