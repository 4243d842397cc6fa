import type { JSX } from "preact";
import type { Offer } from "../state/offers";

/** A button for each other reading. The choices of a question stand out, and the offers of a note do not. */
export function Offers({ offers, standOut }: { offers: Offer[]; standOut?: boolean }): JSX.Element {
  return (
    <>
      {offers.map(({ label, take }) => (
        <button key={label} type="button" class={standOut ? "" : "link"} data-other onClick={take}>
          {label}
        </button>
      ))}
    </>
  );
}
