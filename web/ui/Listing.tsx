import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/text";
import { Scroller } from "./controls";

/** A table with a header. A long one shows its first rows until the rest are asked for. */
export function Listing({ rows, label }: { rows: string[][]; label: string }): JSX.Element {
  const [most, setMost] = useState(rows.length > 17 ? 12 : 16);
  const [head = [], ...body] = rows;
  return (
    <Scroller label={label} class="listing">
      <table>
        <thead>
          <tr>
            {head.map((cell, k) => (
              <th key={k}>{cell}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {body.slice(0, most).map((row, i) => (
            <tr key={i}>
              {row.map((cell, k) => (
                <td key={k}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {body.length > most && (
        <button type="button" class="link" onClick={() => setMost(most + 400)}>
          {t("listing.more", { n: Math.min(400, body.length - most) })}
        </button>
      )}
    </Scroller>
  );
}
