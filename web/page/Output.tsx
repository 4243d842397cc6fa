import type { JSX } from "preact";
import { t } from "../text/text";
import { useApp, useView } from "../ui/app";
import { CopyAction, Scroller, Select } from "../ui/controls";
import { copy, currentAnswer } from "../ui/deliver";
import { sayOf } from "../ui/naming";

/** Laying out more of an output than this would stall the page. Copy still gives all of it. */
const LONGEST_OUTPUT = 400_000;

/** The output's labels follow the last answer, and its text only a fresh one. */
export function Output({ leads = false }: { leads?: boolean }): JSX.Element {
  const app = useApp();
  const { workspace, table, solving } = app;
  const { formats } = useView();
  const answer = solving.result.value?.answer;
  const text = (solving.state.value === "solved" && answer?.output) || "";
  const currentOutput = async (): Promise<string> => {
    const shown = await table.afterEdits(() => solving.state.value === "solved" && solving.result.value?.answer);
    return (shown || (await currentAnswer(app, {}))).output;
  };
  const { format = answer?.format ?? "contest" } = workspace.doc.value.options;
  // Without a format to choose, the output would repeat the answer. Programs still read it from the page.
  const isShown = Object.keys(formats).length > 0;
  const written = (
    <pre id="output" hidden={!isShown || text.length > LONGEST_OUTPUT}>
      {text}
    </pre>
  );
  if (!isShown) return written;
  return (
    <div class="output">
      <div class="row spread">
        <h2>{sayOf(answer, { code: format === "contest" ? `${workspace.problem.value}.output` : "output.label" })}</h2>
        <div class="row">
          <span class="minor">
            <Select
              id="format"
              label={t("output.format")}
              value={format}
              options={Object.entries(formats).map(([name, label]) => [name, sayOf(answer, { code: label })])}
              choose={(name) => workspace.setOptions({ format: name })}
            />
          </span>{" "}
          <CopyAction id="copy" primary={leads} disabled={!answer} run={() => copy(currentOutput())} />
        </div>
      </div>
      <Scroller label={t("output.label")} class={`output-${workspace.problem.value}`}>
        {written}
        {text.length > LONGEST_OUTPUT && <p class="muted">{t("output.long")}</p>}
      </Scroller>
    </div>
  );
}
