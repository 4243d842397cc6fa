import type { JSX } from "preact";
import type { Result } from "../state/solving";
import { useApp, useView } from "../ui/app";
import { Blocks } from "../ui/Blocks";
import { whyOf } from "../ui/naming";

/** Why the answer is the best, in words and in numbers. For a contest, whose answer is its output, the summary comes here. */
export function Proof(result: Result): JSX.Element {
  const { Proof: Own, Lead, solved, graphs, why = whyOf } = useView();
  const { answer } = result;
  return (
    <div class={useApp().solving.state.value === "solved" ? "" : "stale"}>
      <p id="why">{why(answer)}</p>
      {answer.contest && <Lead {...result} />}
      {Own ? <Own {...result} /> : <Blocks blocks={[...solved(answer), ...(graphs?.(answer) ?? [])]} />}
    </div>
  );
}
