import type { JSX } from "preact";
import type { TransportWord } from "../../engine/types";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import { extraOf } from "../../ui/extras";

/** What each word in the cells is worth. */
export function Words(): JSX.Element | null {
  const { workspace, solving } = useApp();
  const words = extraOf(solving.last.value, "transport", "picture").value?.words;
  if (!words) return null;
  const change = (changed: TransportWord, field: HTMLInputElement): void => {
    if (!field.reportValidity()) return;
    const worth = field.value.trim().replace(",", ".");
    const all = words.map((word) => `${word.text}=${(word === changed ? worth : word.worth) || "x"}`);
    workspace.setOptions({ words: all.join(",") });
  };
  return (
    <fieldset id="words" class="row words">
      <legend>{t("transport.words")}</legend>
      {words.map((word) => (
        <label key={word.text}>
          {word.text}{" "}
          <input
            size={2}
            pattern="\s*(-?\d+([.,\/]\d+)?|x)?\s*"
            title={t("transport.words")}
            ref={(field) => {
              if (field && field !== document.activeElement) field.value = word.worth || "x";
            }}
            onChange={(event) => change(word, event.currentTarget)}
          />
        </label>
      ))}
    </fieldset>
  );
}
