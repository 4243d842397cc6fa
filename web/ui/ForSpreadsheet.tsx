import type { JSX } from "preact";
import type { Request } from "../engine/saddle";
import { t } from "../text/text";
import { useApp } from "./app";
import { Action } from "./controls";
import { copyCells, csvOf, download } from "./deliver";

/** Buttons that hand the answer to a spreadsheet. */
export function ForSpreadsheet({ request }: { request: Request }): JSX.Element {
  const { solving } = useApp();
  const disabled = solving.state.value !== "solved";
  return (
    <div class="row minor for-spreadsheet">
      <Action
        id="copy-pairs"
        label={t("export.copyCells")}
        done={t("action.copied")}
        disabled={disabled}
        run={() => copyCells(solving, request)}
      />
      <Action
        id="save-pairs"
        label={t("export.saveCells")}
        disabled={disabled}
        run={async () => download(`saddle-${request.problem}.csv`, await csvOf(solving, request))}
      />
    </div>
  );
}
