import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Notice as Wording } from "../state/workspace";
import { message, say, t } from "../text/text";
import { useApp } from "../ui/app";

/** The workspace's notice, or else why drafts cannot be stored, for as long as that is so. */
export function Notice(): JSX.Element {
  const { notice, drafts } = useApp().workspace;
  const failure = drafts.failure.value;
  const [dismissed, setDismissed] = useState<typeof failure>(undefined);
  const shown: Wording | undefined =
    notice.value ?? (failure && failure !== dismissed ? message(`storage.${failure}`) : undefined);
  const dismiss = (): void => {
    if (notice.value) notice.value = undefined;
    else setDismissed(failure);
  };
  return (
    <div id="notice" role="alert">
      {shown && (
        <p class="notice">
          <span class="notice-text">{say(shown)}</span>
          {shown.action && (
            <button type="button" class="primary" onClick={shown.action.run}>
              {say(shown.action.label)}
            </button>
          )}
          <button type="button" onClick={dismiss}>
            {t("notice.dismiss")}
          </button>
        </p>
      )}
    </div>
  );
}
