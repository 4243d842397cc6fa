import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import type { Exercise } from "../../engine/types";
import { writeLink } from "../../link/link";
import { message, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { Blocks } from "../../ui/Blocks";
import { Action, CopyAction, ExportRow, Switch } from "../../ui/controls";
import { copy, download } from "../../ui/deliver";
import type { Block } from "../../ui/description/blocks";
import { latex } from "../exports/latex";
import { markdown } from "../exports/markdown";
import { addressOf } from "../sharing";
import { describePart, nameOf, type Part, requestFor, variantTitle } from "./documents";
import type { SheetProps } from "./Preview";

const WRITERS = [
  { label: "Markdown", extension: "md", write: markdown },
  { label: "LaTeX", extension: "tex", write: latex },
];

/** Prints some blocks in place of the page. */
function print(blocks: Block[]): void {
  const paper = Object.assign(document.createElement("div"), { className: "handout" });
  document.querySelector(".handout")?.remove();
  document.body.append(paper);
  render(<Blocks blocks={blocks} />, paper);
  const clear = (): void => {
    render(null, paper);
    paper.remove();
  };
  addEventListener("afterprint", clear, { once: true });
  window.print();
}

/** The sheet, the key and the links, each to be had on its own. */
export function Deliveries({ problem, sheet, ready }: SheetProps): JSX.Element {
  const { workspace, solving, views } = useApp();
  const [withSteps, setWithSteps] = useState(false);
  const { exercises = [], settings } = sheet;
  const describe = async (part: Part): Promise<Block[]> => {
    const answers = exercises.map((exercise) => solving.answerTo(requestFor(views[problem], problem, part, exercise)));
    return describePart(views[problem], part, sheet, await Promise.all(answers));
  };
  const actions = (name: "sheet" | "key", part: Part): JSX.Element => {
    const printPart = async (): Promise<void> => print(await describe(part));
    const save = async ({ extension, write }: (typeof WRITERS)[number]): Promise<void> =>
      download(`saddle-${problem}-${nameOf(settings)}-${name}.${extension}`, write(await describe(part)));
    return (
      <div class="row">
        <Action id={`print-${name}`} label={t("exercises.print")} disabled={!ready} run={printPart} />
        {WRITERS.map((writer) => (
          <Action
            key={writer.extension}
            id={`save-${name}-${writer.extension}`}
            label={writer.label}
            disabled={!ready}
            run={() => save(writer)}
          />
        ))}
      </div>
    );
  };
  const line = async ({ input, options = {} }: Exercise, k: number): Promise<string> => {
    const fragment = await writeLink({ problem, input, options, answer: "", practice: true });
    return `${variantTitle(k)}\t${addressOf(fragment)}\n`;
  };
  const copyLinks = async (): Promise<void> => {
    await copy(Promise.all(exercises.map(line)).then((lines) => lines.join("")));
    if (location.protocol === "file:") workspace.notice.value = message("share.local");
  };
  const stepsSwitch = <Switch id="exercises-steps" label={t("exercises.steps")} on={withSteps} flip={setWithSteps} />;
  return (
    <ul class="exports">
      <ExportRow label={t("exercises.sheet")}>{actions("sheet", "sheet")}</ExportRow>
      <ExportRow label={[t("exercises.key"), " ", stepsSwitch]}>
        {actions("key", withSteps ? "worked" : "key")}
      </ExportRow>
      <ExportRow label={t("exercises.links")}>
        <CopyAction id="copy-links" disabled={!ready} run={copyLinks} />
      </ExportRow>
    </ul>
  );
}
