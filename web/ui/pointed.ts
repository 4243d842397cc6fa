import { useEffect } from "preact/hooks";
import type { Range } from "../engine/types";
import { useApp } from "./app";

/** Marks a range of the text in the editor, for as long as the caller is shown. */
export function usePointed(range: Range | undefined): void {
  const { pointed } = useApp();
  useEffect(() => {
    pointed.value = range;
    return () => {
      pointed.value = undefined;
    };
  }, [pointed, range]);
}
