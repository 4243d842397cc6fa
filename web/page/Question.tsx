import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer, Message } from "../engine/saddle";
import { requestOf } from "../state/doc";
import { type Offer, offersOf } from "../state/offers";
import { figure, sayWithoutPlace, t } from "../text/text";
import { useApp } from "../ui/app";
import { useAbortableEffect } from "../ui/effects";
import { Offers } from "./Offers";

/** What Saddle must know of a text before it shows an answer. Its children are ways to look at the place. */
export function Question({ question, children }: { question: Message; children?: ComponentChildren }): JSX.Element {
  const { workspace } = useApp();
  const offers = offersOf(workspace, question);
  // The choice of a direction shows each total, which practice must not give away.
  const isOfDirection =
    !workspace.doc.value.practice && offers.every(({ fields = {} }) => Object.keys(fields).join() === "sense");
  const box = useRef<HTMLDivElement>(null);
  // On a phone a pasted table fills the screen, so the page scrolls to the question. It never does so after typing.
  useEffect(() => {
    const isBelow = (box.current?.getBoundingClientRect().bottom ?? 0) > 0.85 * innerHeight;
    if (isBelow && workspace.arrived === workspace.doc.value) box.current?.scrollIntoView({ block: "center" });
  }, [workspace, question]);
  return (
    <div class="question" ref={box}>
      <p id="question" role="alert">
        {sayWithoutPlace(question)}
      </p>
      <div class="row">
        {isOfDirection ? (
          offers.map((offer) => <Direction key={offer.label} offer={offer} />)
        ) : (
          <Offers offers={offers} standOut />
        )}
      </div>
      {children}
    </div>
  );
}

function totalOf(answer: Answer | undefined): string {
  if (!answer) return "…";
  return answer.value === "infeasible" ? `(${t("answer.infeasible")})` : figure(answer.decimal);
}

/** The choice of a direction, with what it would come to. */
function Direction({ offer }: { offer: Offer }): JSX.Element {
  const { workspace, solving } = useApp();
  const problem = workspace.problem.value;
  const { input, options } = workspace.doc.value;
  const sense = offer.fields?.sense === "min" ? "min" : "max";
  const [answer, setAnswer] = useState<Answer | "none" | undefined>(undefined);
  const solve = (signal: AbortSignal): void => {
    setAnswer(undefined);
    solving.engine.solve({ ...requestOf(problem, { input, options }), sense }, { signal }).then(
      (response) => setAnswer(response.error ? "none" : response),
      () => {}, // the text has changed, or the engine is down and the status says so
    );
  };
  useAbortableEffect(solve, [solving, problem, input, options, sense]);
  const isGame = workspace.tabOf(problem) === "game";
  return (
    <button type="button" class="direction" data-other value={sense} onClick={offer.take}>
      <strong>{t(`direction.${sense}`)}</strong>
      <span>
        {t(isGame ? "game.value.max" : `assignment.value.${sense}`)}
        {answer !== "none" && <b> {totalOf(answer)}</b>}
      </span>
    </button>
  );
}
