import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FAMILIES } from "../engine/options";
import type { Message } from "../engine/saddle";
import { embedded } from "../state/embedded";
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
import { WholePageLink } from "./WholePageLink";

const Exercises = lazy(async () => (await import("./exercises/Exercises")).Exercises);
const Practice = lazy(async () => (await import("./practice/Practice")).Practice);
const Tests = lazy(async () => (await import("./tests/Tests")).Tests);

export function Page(): JSX.Element {
  const { workspace } = useApp();
  const dragging = useFileDrop();
  const { practice } = workspace.doc.value;
  const asTab = { role: "tabpanel", "aria-labelledby": `tab-${workspace.tabOf(workspace.problem.value)}` } as const;
  return (
    <>
      {!embedded.value && <Header />}
      <main class={embedded.value ? "embedded" : ""}>
        {embedded.value && <h1 class="hidden">Saddle</h1>}
        <div id="panel" class={dragging ? "dragging" : ""} {...(!embedded.value && asTab)}>
          {practice ? <Practice /> : <Panes />}
        </div>
        <Notice />
      </main>
      <footer>{embedded.value ? <WholePageLink /> : t("app.footer")}</footer>
    </>
  );
}

function Panes(): JSX.Element {
  const { workspace, mode } = useApp();
  const editor: EditorRef = useRef(null);
  useUndoKeys();
  const problem = workspace.problem.value;
  const reveal = (place: Message): void => {
    mode.choose(false);
    editor.current?.reveal(place);
  };
  return (
    <div class="panes">
      <InputPane editor={editor} />
      <AnswerPane reveal={reveal} />
      <div class="tools">
        <Check />
        {FAMILIES[problem].length > 0 && (
          <Fold key={problem} id="tests" title={t("tests.title")} startsOpen={isInRound(problem)}>
            <Tests />
          </Fold>
        )}
        {!embedded.value && (
          <Fold key="exercises" id="exercises" title={t("exercises.title")}>
            <Exercises />
          </Fold>
        )}
      </div>
    </div>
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
