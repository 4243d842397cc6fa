import type { JSX } from "preact";
import type { Entry, Table } from "./description/blocks";
import { pieces, widthOf } from "./description/pieces";
import { printing } from "./printing";
import { WideScroller } from "./WideScroller";

/** A table with its marks. On the screen it scrolls between its names and its margin, and on paper it is cut to fit. */
export function Board({ table }: { table: Table }): JSX.Element {
  return (
    <WideScroller label={table.label} class="boards">
      {(printing.value ? pieces(table) : [table]).map((piece, k) => (
        <Piece key={k} table={piece} />
      ))}
    </WideScroller>
  );
}

const named = ({ text, marks }: Entry): string => (marks.includes("ticked") ? `${text}\u00A0✓` : text);

function Piece({ table }: { table: Table }): JSX.Element {
  const { head, rows, marginRows, marginCols } = table;
  const classes = (marks: string[], j: number): string =>
    (j + 1 < head.length - marginCols ? marks : [...marks, "margin"]).join(" ");
  return (
    <table class="board" style={{ "--characters": widthOf(table) }}>
      <thead>
        <tr>
          <td />
          {head.slice(1).map((name, j) => (
            <th key={j} scope="col" class={classes([], j)}>
              {named(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], i) => (
          <tr key={i} class={i < rows.length - marginRows ? "" : "margin"}>
            <th scope="row">{name && named(name)}</th>
            {cells.map(({ text, marks, corner, path }, j) => (
              <td key={j} class={classes(marks, j)} data-path={path}>
                {corner && <small>{corner}</small>}
                {path && text ? <span>{text}</span> : text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
