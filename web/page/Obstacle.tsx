import type { JSX } from "preact";
import type { Message } from "../engine/saddle";
import { offersOf } from "../state/offers";
import type { Hindrance } from "../state/solving";
import { say, t } from "../text/text";
import { useApp } from "../ui/app";
import { Offers } from "./Offers";
import { Question } from "./Question";
import { Retry } from "./Status";

/** What stands in the way of an answer: an error, or a question. */
export function Obstacle({ reveal }: { reveal(place: Message): void }): JSX.Element {
  const error = useApp().solving.error.value;
  return (
    <>
      <ErrorBox error={error?.question ? undefined : error} reveal={reveal} />
      {error?.question && (
        <Question question={error}>
          <div class="row">
            <Reveal place={error} reveal={reveal} />
          </div>
        </Question>
      )}
    </>
  );
}

function ErrorBox({ error, reveal }: { error: Hindrance | undefined; reveal(place: Message): void }): JSX.Element {
  const { workspace } = useApp();
  return (
    <div class={error ? "error-box" : "hidden"}>
      <p id="error" role="alert" data-line={error?.line} data-column={error?.column}>
        {error && say(error)}
      </p>
      {error && (
        <div class="row">
          <Offers offers={offersOf(workspace, error)} />
          <Reveal place={error} reveal={reveal} />
          {error.remedy === "retry" && <Retry />}
          {error.remedy === "reload" && (
            <button type="button" onClick={() => location.reload()}>
              {t("error.reload")}
            </button>
          )}
          {error === workspace.openError.value && (
            <button type="button" class="link" onClick={() => workspace.show(workspace.problem.value)}>
              {t("error.continue")}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

/** The ways to look at what an error or a question is about. */
function Reveal({ place, reveal }: { place: Message; reveal(place: Message): void }): JSX.Element {
  const { mode } = useApp();
  return (
    <>
      {place.line && (
        <button type="button" class="link" onClick={() => reveal(place)}>
          {t("error.reveal")}
        </button>
      )}
      {(place.line ?? place.rows ?? place.cols) && (
        <button type="button" id="reveal-table" class="link" onClick={() => mode.seek(place)}>
          {t("error.revealTable")}
        </button>
      )}
    </>
  );
}
