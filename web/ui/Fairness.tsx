import type { JSX } from "preact";
import { t } from "../text/text";
import { useApp } from "./app";
import { Switch } from "./controls";

/** The two ways to make a plan on a table fair. A contest has no use for them. */
export function Fairness(): JSX.Element | null {
  const { workspace, solving } = useApp();
  const { objective, seed } = workspace.doc.value.options;
  if (solving.result.value?.answer.contest && !objective && !seed) return null;
  const draw = (): void => workspace.setOptions({ seed: String(1 + Math.floor(Math.random() * 999_999)) });
  return (
    <div class="row terms">
      <Switch
        id="objective"
        label={t("worst.switch")}
        on={objective === "worst"}
        flip={(on) => workspace.setOptions({ objective: on ? "worst" : "" })}
      />
      <Switch
        id="lots"
        label={t("worst.lots")}
        on={Boolean(seed)}
        flip={(on) => (on ? draw() : workspace.setOptions({ seed: "" }))}
      />
      {seed && (
        <input
          id="draw"
          size={7}
          aria-label={t("tests.seed")}
          title={t("tests.seed")}
          value={seed}
          onChange={(event) => workspace.setOptions({ seed: event.currentTarget.value.trim() })}
        />
      )}
    </div>
  );
}
