import type { JSX } from "preact";
import { t } from "../text/text";
import { useApp } from "./app";
import { useExtra } from "./ask";

interface Props {
  problem: "assignment" | "transport";
  /** Lots have been drawn even without a seed, as they are for a survey. */
  isDrawn?: boolean;
}

/** The draw that picks one of several equally good plans. */
export function Lots({ problem, isDrawn }: Props): JSX.Element | null {
  const { workspace } = useApp();
  const { seed } = workspace.doc.value.options;
  const isUnique = useExtra(problem, "unique").value?.unique;
  if (!seed && isUnique !== false) return null;
  const draw = (): void => workspace.setOptions({ seed: String(1 + Math.floor(Math.random() * 999_999)) });
  return (
    <p class="row">
      <button type="button" id="lots" onClick={draw}>
        {t(seed || isDrawn ? "lots.again" : "lots.draw")}
      </button>
      {seed && (
        <label class="muted">
          {t("lots.number")}{" "}
          <input
            id="draw"
            size={7}
            value={seed}
            onChange={(event) => workspace.setOptions({ seed: event.currentTarget.value.trim() })}
          />
        </label>
      )}
    </p>
  );
}
