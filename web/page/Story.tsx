import type { JSX } from "preact";
import type { Example } from "../state/problems";
import { t } from "../text/text";
import { useApp, useView } from "../ui/app";

/** What the numbers stand for: in the example that is shown, or in a contest's input, as in the first example. */
export function Story({ shown }: { shown: Example | undefined }): JSX.Element | null {
  const { workspace, solving } = useApp();
  const { examples } = useView();
  const told = shown ?? (solving.result.value?.answer.contest ? examples[0] : undefined);
  if (!told && !workspace.isAway.value) return null;
  return (
    <p id="story">
      {told && t(`${told.name}.story`)}{" "}
      {workspace.isAway.value && (
        <button type="button" id="go-back" class="link" onClick={() => workspace.goBack()}>
          {t("input.goBack")}
        </button>
      )}
    </p>
  );
}
