import type { JSX } from "preact";
import type { Answer, Strategies } from "../../engine/saddle";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { useExtra } from "../../ui/ask";
import { Blocks } from "../../ui/Blocks";
import { Awaited } from "../../ui/controls";
import { Uniqueness } from "../../ui/Uniqueness";
import { mixLists, optimaLists } from "./description";

export function WhatIf({ answer }: Result): JSX.Element {
  return (
    <Uniqueness problem="game" several="game.several">
      {(other) => <Optima answer={answer} other={other} />}
    </Uniqueness>
  );
}

/** All the extreme optimal mixes or, where those are not to be had, one other optimum. */
function Optima({ answer, other }: { answer: Answer; other: Strategies }): JSX.Element {
  const asked = useExtra("game", "optima");
  return (
    <>
      {asked.refused && (
        <div class="mixes">
          <Blocks blocks={mixLists(answer, other)} />
        </div>
      )}
      <Awaited asked={asked}>
        {(optima) => (
          <div id="optima">
            <Blocks blocks={optimaLists(answer, optima)} />
            <p>{t(optima.complete ? "game.optima" : "game.optima.partial")}</p>
          </div>
        )}
      </Awaited>
    </>
  );
}
