import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { OptionField, Switch } from "../../ui/controls";
import { namingOf, nounOf, type Side } from "../../ui/naming";
import { loadsOf, vocabularyOf } from "./description";
import { Words } from "./Words";

/** More rows or columns than this are not listed in a field. */
const MOST_LISTED = 2000;

/** The amounts that the text does not give, and whether a pair may be used twice. */
export function Amounts(): JSX.Element {
  const { workspace } = useApp();
  return (
    <div id="amounts" class="amounts">
      <Field side="row" option="perRow" />
      <Field side="col" option="perColumn" />
      <Groups option="rowGroups" />
      <Groups option="columnGroups" />
      <Words />
      <Switch
        id="once"
        label={t("transport.once")}
        on={workspace.doc.value.options.once === "yes"}
        flip={(on) => workspace.setOptions({ once: on ? "yes" : "" })}
      />
    </div>
  );
}

function Field({ side, option }: { side: Side; option: "perRow" | "perColumn" }): JSX.Element {
  const { workspace, solving } = useApp();
  const text = workspace.doc.value.options[option] ?? "";
  const answer = solving.last.value;
  const loads = answer ? loadsOf(answer, side) : [];
  const title = answer?.ranks ? undefined : nounOf(answer, side);
  const error = solving.error.value;
  const [refusal] = (error?.field === option && error.parts) || [];
  const listAll = (): void => {
    if (!answer) return;
    const quoted = (name: string): string => (/["\t\n]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name);
    const lines = loads.map(({ least, most }, k) => [quoted(namingOf(answer)[side](k)), least, most].filter(Boolean));
    workspace.setOptions({ [option]: lines.map((fields) => fields.join("\t")).join("\n") });
  };
  return (
    <div>
      <div class="row spread">
        <label for={option}>
          {title ? t("transport.perTitle", { title }) : t(`transport.${vocabularyOf(answer)}.${option}`)}
        </label>
        {loads.length > 1 && loads.length <= MOST_LISTED && !text.includes("\n") && (
          <button type="button" id={`list-${side}s`} class="link" onClick={listAll}>
            {t("transport.listAll")}
          </button>
        )}
      </div>
      <OptionField
        option={option}
        rows={Math.min(6, text.split("\n").length)}
        placeholder={t("transport.amountHint")}
        aria-invalid={refusal !== undefined}
      />
      {refusal && <p class="refusal">{say(refusal)}</p>}
      {side === "col" && answer?.loads?.roster && <p class="muted">{t("seats.hint")}</p>}
    </div>
  );
}

/** Groups that came as a list, and not as a column. */
function Groups({ option }: { option: "rowGroups" | "columnGroups" }): JSX.Element | null {
  const { workspace } = useApp();
  const text = workspace.doc.value.options[option] ?? "";
  const [isListed] = useState(text.includes("\n"));
  if (!isListed) return null;
  return (
    <label for={option}>
      {t(`groups.${option}`)}
      <OptionField option={option} rows={6} />
    </label>
  );
}
