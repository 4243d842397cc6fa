import { EditorView } from "@codemirror/view";

/** The page's style sheet cannot reach into the editor's shadow root, but its custom properties can. */
export const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "var(--code)", overflow: "auto" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--card)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 8px 0 12px" },
  ".cm-placeholder": { color: "var(--muted)", fontFamily: "system-ui, sans-serif", whiteSpace: "normal" },
  ".cm-content:has(.cm-placeholder)": { flexShrink: 1 },
  ".cm-errorLine": { background: "var(--bad-wash)" },
  ".cm-error": {
    textDecoration: "underline wavy var(--bad)",
    textDecorationSkipInk: "none",
    textUnderlineOffset: "3px",
  },
  ".cm-pointed": { background: "var(--accent-wash)", outline: "1px solid var(--accent)", borderRadius: "2px" },
});
