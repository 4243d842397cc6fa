import type { JSX } from "preact";
import type { Problem } from "../engine/saddle";
import type { Extras } from "../engine/types";
import { t } from "../text/text";
import { useExtra } from "./ask";
import { Awaited } from "./controls";

interface Props<P extends Problem> {
  problem: P;
  children(other: NonNullable<Extras[P]["unique"]["other"]>): JSX.Element;
}

/** Says whether the optimum is the only one, and shows another if not. */
export function Uniqueness<P extends Problem>({ problem, children }: Props<P>): JSX.Element {
  return (
    <Awaited asked={useExtra(problem, "unique")}>
      {({ unique, other }) => (
        <div id="unique" data-unique={String(unique)}>
          <p>{t(unique ? "whatif.unique" : "whatif.another")}</p>
          {other && children(other)}
        </div>
      )}
    </Awaited>
  );
}
