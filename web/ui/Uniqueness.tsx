import type { JSX } from "preact";
import type { Unique } from "../engine/extras";
import { t } from "../text/text";
import { useExtra } from "./ask";
import { Awaited } from "./controls";

/** Says whether the optimum is the only one, and shows another if not. */
export function Uniqueness<T>({ children }: { children(other: T): JSX.Element }): JSX.Element {
  return (
    <Awaited asked={useExtra<Unique<T>>("unique")}>
      {({ unique, other }) => (
        <div id="unique" data-unique={String(unique)}>
          <p>{t(unique ? "whatif.unique" : "whatif.another")}</p>
          {!unique && children(other)}
        </div>
      )}
    </Awaited>
  );
}
