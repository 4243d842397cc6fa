/** Hands what is open to someone else, as a link or as a file. */
import type { Answer } from "../engine/saddle";
import type { Link } from "../link/link";
import { fragmentOf, MAX_LINKED } from "../state/address";
import { UserError } from "../text/errors";
import { message } from "../text/text";
import type { App } from "../ui/app";
import { copy } from "../ui/deliver";

/** Chat and mail programs may cut a longer link. */
const SAFE_LINK = 8000;

/** The slot of the single file that holds a saved input. It is no script that runs, and base64 cannot close it. */
const SAVED = /(<script type="text\/plain" id="saved">)[^<]*/;

/** The notes which say that a part of the text is not used. */
const LEFT_OUT =
  /^(read\.aside|note\.(columns|listColumns|remarkColumn|wordColumn|answeredTwice)|doubt\.(below|beside))$/;

function leavesOut(answer: Answer | undefined): boolean {
  const { skipRows, skipCols } = answer?.reading ?? {};
  const notes = answer?.notes.flatMap((note) => [note, ...(note.parts ?? [])]) ?? [];
  return Boolean(skipRows || skipCols) || notes.some(({ code }) => LEFT_OUT.test(code));
}

/** Copies a link to what is open, with some changes, or a text that is made from that link. */
export async function copyLink(
  { workspace, solving, table }: App,
  changes: Partial<Link> = {},
  wrap = (address: string): string => address,
): Promise<void> {
  const { input, answer } = workspace.doc.value;
  if (input.length + answer.length > MAX_LINKED) throw new UserError("share.tooLong");
  const address = table
    .afterEdits(() => fragmentOf(workspace, MAX_LINKED, changes))
    .then((fragment) => `${location.href.split("#")[0]}#${fragment}`);
  await copy(address.then(wrap));
  const { length } = await address;
  if (length > SAFE_LINK) workspace.notice.value = message("share.long", { n: length });
  else if (location.protocol === "file:") workspace.notice.value = message("share.local");
  else if (leavesOut(solving.result.value?.answer)) workspace.notice.value = message("share.whole");
}

/** Returns the single file with what is open inside it. */
export async function pageFile({ host, workspace }: App, changes: Partial<Link> = {}): Promise<string> {
  const [html, fragment] = await Promise.all([host.singleFile(), fragmentOf(workspace, Infinity, changes)]);
  if (!SAVED.test(html)) throw new Error("saddle.html");
  return html.replace(SAVED, (_, tag: string) => tag + fragment);
}
