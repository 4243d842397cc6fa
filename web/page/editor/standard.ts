/** The one part of the commands that the editor uses, so that the rest is left out of its file. */
export { standardKeymap } from "@codemirror/commands";
