import type { JSX } from "preact";
import { type Options, READING, VALUES } from "../../engine/options";
import { t, wordUnchecked } from "../../text/text";
import { useApp } from "../../ui/app";
import { Select } from "../../ui/controls";

/** A menu for each option that applies to the text, showing the value in effect. The headers stand for the rest. */
export function ReadingControls({ inEffect }: { inEffect: Options }): JSX.Element {
  const { workspace } = useApp();
  const { options } = workspace.doc.value;
  const menus = READING.filter((name) => VALUES[name].length > 0 && (inEffect[name] || options[name]));
  return (
    <div class="row reading">
      {menus.map((name) => {
        const label = wordUnchecked(`reading.${name}`);
        const values = VALUES[name].map((value): [string, string] => [
          value,
          wordUnchecked(`reading.${name}.${value}`),
        ]);
        return (
          <label key={name} for={`reading-${name}`} class={options[name] ? "chosen" : ""}>
            {label}
            <Select
              id={`reading-${name}`}
              label={label}
              value={options[name] ?? inEffect[name] ?? ""}
              options={options[name] ? [...values, ["", t("reading.automatic")]] : values}
              choose={(value) => workspace.setOptions({ [name]: value })}
            />
          </label>
        );
      })}
      {(inEffect.forbid || options.forbid) && (
        <label class={options.forbid ? "chosen" : ""}>
          {t("reading.forbid")}
          <input
            id="reading-forbid"
            size={8}
            value={options.forbid ?? inEffect.forbid}
            onChange={(event) => workspace.setOptions({ forbid: event.currentTarget.value.trim() })}
          />
        </label>
      )}
    </div>
  );
}
