import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_EDITABLE } from "../state/doc";
import { openFile } from "../state/open";
import { exampleDoc } from "../state/problems";
import { t } from "../text/text";
import { useApp, useView } from "../ui/app";
import { Select } from "../ui/controls";
import { Drafts } from "./Drafts";
import { type Editor, mountEditor } from "./editor/editor";
import { FileMenu } from "./FileMenu";
import { Notes } from "./Notes";

export function InputPane({ editor }: { editor: { current: Editor | undefined } }): JSX.Element {
  const app = useApp();
  const { workspace } = app;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (holder.current) editor.current = mountEditor(holder.current, app);
    return () => editor.current?.destroy();
  }, [app, editor]);

  const problem = workspace.problem.value;
  const { input } = workspace.doc.value;
  const { examples } = useView();
  const shown = examples.find((example) => exampleDoc(example).input === input);
  const chooseExample = (name: string): void => {
    const example = examples.find((candidate) => candidate.name === name);
    if (example) workspace.open(problem, exampleDoc(example), "example");
  };
  const chooseFile = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const file = currentTarget.files?.[0];
    if (file) await openFile(workspace, file, app.host.workbookWorker);
    currentTarget.value = "";
  };
  return (
    <section class="input" aria-label={t("input.label")}>
      <details class="statement">
        <summary>
          {t(`${problem}.brief`)} <span class="more">{t("input.more")}</span>
        </summary>
        <p>{t(`${problem}.story`)}</p>
        <p>{t(`${problem}.format`)}</p>
        <p>{t(`${problem}.general`)}</p>
        <p>{t(`${problem}.source`)}</p>
      </details>
      <div class="row toolbar">
        <Select
          id="examples"
          label={t("input.examples")}
          value={shown?.name ?? ""}
          options={[["", t("input.examples")], ...examples.map(({ name }): [string, string] => [name, t(name)])]}
          choose={chooseExample}
        />
        <label class="button">
          {t("input.open")}
          <input id="file" type="file" class="hidden" onChange={chooseFile} />
        </label>
        <Drafts />
        <button type="button" id="clear" onClick={() => workspace.replaceInput("")}>
          {t("input.clear")}
        </button>
      </div>
      <div id="input" ref={holder} />
      {input.length > MAX_EDITABLE && (
        <p class="muted">{t("input.preview", { size: Math.round(input.length / 2 ** 20) })}</p>
      )}
      <FileMenu />
      <Notes />
    </section>
  );
}
