import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { say, t } from "../text/text";
import { useApp } from "../ui/app";
import { AnswerPane } from "./AnswerPane";
import { Check } from "./Check";
import type { Editor } from "./editor/editor";
import { Header } from "./Header";
import { InputPane } from "./InputPane";
import { Tests } from "./Tests";

export function Page(): JSX.Element {
  const { workspace, mode } = useApp();
  const editor = useRef<Editor | undefined>(undefined);
  const dragging = useFileDrop();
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
          aria-labelledby={`tab-${problem}`}
          class={dragging ? "panes dragging" : "panes"}
        >
          <InputPane editor={editor} />
          <AnswerPane reveal={reveal} />
          <div class="tools">
            <Check />
            <Tests key={problem} />
          </div>
        </div>
        <Notice />
      </main>
      <footer>{t("app.footer")}</footer>
    </>
  );
}

function Notice(): JSX.Element {
  const { notice } = useApp().workspace;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div id="notice" role="alert">
      {notice.value && (
        <p class="notice">
          {say(notice.value)}
          <button type="button" onClick={dismiss}>
            {t("notice.dismiss")}
          </button>
        </p>
      )}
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
