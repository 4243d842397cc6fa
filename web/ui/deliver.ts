/** Hands something to the user, by the clipboard or as a file. */
import type { Answer, Request } from "../engine/saddle";
import { requestOf } from "../state/doc";
import { UserError } from "../text/errors";
import type { App } from "./app";

/** Safari lets only a click write to the clipboard, so what takes time to make is promised to it at once. */
export async function copy(content: string | Promise<string | Blob>, type = "text/plain"): Promise<void> {
  try {
    if (typeof content === "string") await navigator.clipboard.writeText(content);
    else
      await navigator.clipboard.write([
        new ClipboardItem({ [type]: content.then((data) => new Blob([data], { type })) }),
      ]);
  } catch {
    const data = await content;
    if (typeof data !== "string" || !copyBySelection(data)) throw new UserError("action.noClipboard");
  }
}

/** Copies a text that is both rich and plain. */
export async function copyRich(content: Promise<Record<"text/html" | "text/plain", string>>): Promise<void> {
  const types = ["text/html", "text/plain"] as const;
  const blobs = types.map((type) => [type, content.then((texts) => new Blob([texts[type]], { type }))]);
  try {
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  } catch {
    const texts = await content;
    const fill = (event: ClipboardEvent): void => {
      for (const type of types) event.clipboardData?.setData(type, texts[type]);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    const copied = copyBySelection(" ");
    removeEventListener("copy", fill);
    if (!copied) throw new UserError("action.noClipboard");
  }
}

/** The old way, which is the only one on a page served without HTTPS. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "hidden" });
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

/** Returns the answer, with some more fields, to what is open once any cell that is being typed has gone into the text. */
export const currentAnswer = async ({ workspace, table, solving }: App, fields: Partial<Request>): Promise<Answer> =>
  solving.answerTo({
    ...(await table.afterEdits(() => requestOf(workspace.problem.value, workspace.doc.value))),
    ...fields,
  });

/** Copies the answer with tabs, which is what a spreadsheet splits into cells. */
export const copyCells = (app: App, fields: Partial<Request> = {}): Promise<void> =>
  copy(currentAnswer(app, { ...fields, format: "tsv" }).then(({ output }) => output));

/** Returns the answer as a CSV file. Excel needs the byte order mark to read UTF-8. */
export const csvOf = async (app: App, fields: Partial<Request> = {}): Promise<string> =>
  `\uFEFF${(await currentAnswer(app, { ...fields, format: "csv" })).output}`;

export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
