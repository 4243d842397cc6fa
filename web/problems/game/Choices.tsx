/** What a student's sheet may prescribe for a game. */
import type { JSX } from "preact";
import { figure, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { Select } from "../../ui/controls";

const METHODS = ["graph", "simplex", "inverse", "fictitious"] as const;

/** A field for an option that is a number. It counts once it is left, since half a number would be refused. */
export function Parameter(props: { name: "accuracy" | "optimism"; label: string; usual: string }): JSX.Element {
  const { workspace } = useApp();
  const { name, label, usual } = props;
  return (
    <label class="parameter">
      {label}
      <input
        id={name}
        inputMode="decimal"
        placeholder={figure(usual)}
        key={workspace.doc.value.options[name]}
        defaultValue={workspace.doc.value.options[name] ?? ""}
        onChange={({ currentTarget }) => workspace.setOptions({ [name]: currentTarget.value.trim() })}
      />
    </label>
  );
}

export function MethodChoice(): JSX.Element {
  const { workspace } = useApp();
  const { method = "" } = workspace.doc.value.options;
  return (
    <div class="row method">
      <Select
        id="method"
        label={t("method.label")}
        value={method}
        options={[["", t("method.auto")], ...METHODS.map((name): [string, string] => [name, t(`method.${name}`)])]}
        choose={(chosen) => workspace.setOptions({ method: chosen, accuracy: "" })}
      />
      {method === "fictitious" && <Parameter name="accuracy" label={t("method.accuracy")} usual="0.1" />}
    </div>
  );
}
