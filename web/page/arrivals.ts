/** The ways in which a text arrives without being aimed at the editor. */
import { useState } from "preact/hooks";
import { isBlank } from "../drafts/doc";
import { openCandidates } from "../state/open";
import { useApp } from "../ui/app";
import { useAbortableEffect } from "../ui/effects";

/** Returns what opens some files. Two may be a survey and its seats, or some points and, in the smaller, the candidates. */
export function useOpening(): (files: File[]) => Promise<void> {
  const { host, mode, solving, workspace } = useApp();
  return async (files) => {
    const [first, second] = files.toSorted((a, b) => b.size - a.size);
    if (first) await mode.open(first, host.workbookWorker);
    if (!second) return;
    await solving.settled().catch(() => {});
    // The first may have moved to another tab.
    if (workspace.problem.value !== "center") return mode.open(second, host.workbookWorker);
    await openCandidates(workspace, second);
  };
}

/** Opens a file that is dropped anywhere on the page, and returns whether one is being dragged over it. */
export function useFileDrop(): boolean {
  const open = useOpening();
  const [dragging, setDragging] = useState(false);
  useAbortableEffect((signal) => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") void open([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, handle, { signal });
  });
  return dragging;
}

/** Starts a new text with what is pasted outside any field, or with several lines that are pasted into an example. */
export function usePasteAnywhere(): void {
  const { workspace } = useApp();
  useAbortableEffect((signal) => {
    const paste = (event: ClipboardEvent): void => {
      const [target, text] = [event.target as Element, event.clipboardData?.getData("text/plain") ?? ""];
      const isExample = !workspace.isUsers.value && !isBlank(workspace.doc.value.input);
      const isNew = target.closest("#input")
        ? isExample && text.trim().includes("\n")
        : !target.closest("textarea, input, #round") && !isBlank(text);
      if (!isNew) return;
      event.preventDefault();
      event.stopPropagation();
      workspace.replaceInput(text);
    };
    addEventListener("paste", paste, { capture: true, signal });
  });
}
