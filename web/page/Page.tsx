import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Message } from "../engine/saddle";
import { embedded } from "../state/embedded";
import { useApp } from "../ui/app";
import { lazy } from "../ui/lazy";
import { useUndoKeys } from "../ui/Undo";
import { AnswerPane } from "./AnswerPane";
import { useFileDrop, usePasteAnywhere } from "./arrivals";
import type { EditorRef } from "./editor/TextEditor";
import { Footer } from "./Footer";
import { Header } from "./Header";
import { InputPane } from "./InputPane";
import { Notice } from "./Notice";
import { Tools } from "./Tools";
import { WholePageLink } from "./WholePageLink";

const Practice = lazy(async () => (await import("./practice/Practice")).Practice);

export function Page(): JSX.Element {
  const { workspace } = useApp();
  const dragging = useFileDrop();
  const { practice } = workspace.doc.value;
  const asTab = { role: "tabpanel", "aria-labelledby": `tab-${workspace.tab.value}` } as const;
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
      {embedded.value ? (
        <footer>
          <WholePageLink />
        </footer>
      ) : (
        <Footer />
      )}
    </>
  );
}

function Panes(): JSX.Element {
  const { mode } = useApp();
  const editor: EditorRef = useRef(null);
  useUndoKeys();
  usePasteAnywhere();
  const reveal = (place: Message): void => {
    mode.choose(false);
    editor.current?.reveal(place);
  };
  return (
    <div class="panes">
      <InputPane editor={editor} />
      <AnswerPane reveal={reveal} />
      {!embedded.value && <Tools />}
    </div>
  );
}
