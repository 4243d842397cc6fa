import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/text";
import type { List } from "./description/blocks";
import { printing } from "./printing";
import { WideScroller } from "./WideScroller";

interface Props {
  list: List;
  /** What stands in place of the first cell of row i, such as a control. */
  first?(i: number): JSX.Element;
}

/** A column of these is set to the right. */
const NUMBER = /^[≈√+−\d.,:/…(); ekmкм-]*$/;

/** Records under a header. On the screen a long list shows its first rows until the rest are asked for. */
export function Listing({ list: { label, head, rows }, first }: Props): JSX.Element {
  const [asked, setAsked] = useState(0);
  const most = printing.value || rows.length <= 16 ? rows.length : 12 + asked;
  const shown = rows.slice(0, most);
  const kinds = head.map((_, k) => (k > 0 && shown.every((row) => NUMBER.test(row[k] ?? "")) ? "number" : undefined));
  return (
    <WideScroller label={label} class="listing">
      <table>
        <thead>
          <tr>
            {head.map((cell, k) =>
              cell ? (
                <th key={k} class={kinds[k]}>
                  {cell}
                </th>
              ) : (
                <td key={k} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, i) => (
            <tr key={i}>
              {row.map((cell, k) => (
                <td key={k} class={kinds[k]}>
                  {k === 0 && first ? first(i) : cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > most && (
        <button type="button" class="link" onClick={() => setAsked(asked + 400)}>
          {t("listing.more", { n: Math.min(400, rows.length - most) })}
        </button>
      )}
    </WideScroller>
  );
}
