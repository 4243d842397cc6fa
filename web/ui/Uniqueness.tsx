import type { JSX } from "preact";
import type { Problem } from "../engine/saddle";
import type { Extras } from "../engine/types";
import { type PlainKey, t } from "../text/text";
import { useExtra } from "./ask";
import { Awaited } from "./controls";

/** The problems that have one best value. */
type Optimized = Exclude<Problem, "bimatrix">;

interface Props<P extends Optimized> {
  problem: P;
  /** What leads up to the children. */
  several?: PlainKey;
  children(other: NonNullable<Extras[P]["unique"]["other"]>): JSX.Element;
}

/** Says whether the optimum is the only one, and shows another if not. */
export function Uniqueness<P extends Optimized>({
  problem,
  several = "whatif.another",
  children,
}: Props<P>): JSX.Element {
  return (
    <Awaited asked={useExtra(problem, "unique")}>
      {({ unique, other }) => (
        <div id="unique" data-unique={String(unique)}>
          <p>{t(unique ? "whatif.unique" : several)}</p>
          {other && children(other)}
        </div>
      )}
    </Awaited>
  );
}
