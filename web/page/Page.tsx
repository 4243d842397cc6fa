import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FAMILIES } from "../engine/options";
import { isInRound } from "../state/tests";
import { t } from "../text/text";
import { useApp } from "../ui/app";
import { Fold } from "../ui/controls";
import { lazy } from "../ui/lazy";
import { useUndoKeys } from "../ui/Undo";
import { AnswerPane } from "./AnswerPane";
import { Check } from "./Check";
import type { EditorRef } from "./editor/TextEditor";
import { Header } from "./Header";
import { InputPane } from "./InputPane";
import { Notice } from "./Notice";

const Tests = lazy(async () => (await import("./tests/Tests")).Tests);

export function Page(): JSX.Element {
  const { workspace, mode } = useApp();
  const editor: EditorRef = useRef(null);
  const dragging = useFileDrop();
  useUndoKeys();
  const problem = workspace.problem.value;
  const reveal = (): void => {
    mode.choose(false);
    editor.current?.reveal();
  };
  return (
    <>
      <Header />
      <main>
        <div
          id="panel"
          role="tabpanel"
          aria-labelledby={`tab-${workspace.tabOf(problem)}`}
          class={dragging ? "panes dragging" : "panes"}
        >
          <InputPane editor={editor} />
          <AnswerPane reveal={reveal} />
          <div class="tools">
            <Check />
            {FAMILIES[problem].length > 0 && (
              <Fold key={problem} id="tests" title={t("tests.title")} startsOpen={isInRound(problem)}>
                <Tests />
              </Fold>
            )}
          </div>
        </div>
        <Notice />
      </main>
      <footer>{t("app.footer")}</footer>
    </>
  );
}

/** Opens a file that is dropped anywhere on the page, and returns whether one is being dragged over it. */
function useFileDrop(): boolean {
  const { host, mode } = useApp();
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) void mode.open(file, host.workbookWorker);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, handle, { signal: stop.signal });
    return () => stop.abort();
  }, [host, mode]);
  return dragging;
}
