/** Hands what is open to someone else, as a link or as a file. */
import type { Link } from "../link/link";
import { fragmentOf, MAX_LINKED } from "../state/address";
import { hidesRowsOrColumns } from "../state/file";
import { UserError } from "../text/errors";
import { message, say } from "../text/text";
import type { App } from "../ui/app";
import { copy } from "../ui/deliver";

/** Chat and mail programs may cut a longer link. */
const SAFE_LINK = 8000;

/** The slot of the single file that holds a saved input. It is no script that runs, and base64 cannot close it. */
const SAVED = /(<script type="text\/plain" id="saved">)[^<]*/;

export const addressOf = (fragment: string): string => `${location.href.split("#")[0]}#${fragment}`;

/** Reports whether the text may hold what its owner does not see in the answer. */
function leavesOut({ workspace, solving }: App): boolean {
  const { skipRows, skipCols, hiddenRows, hiddenCols } = workspace.doc.value.options;
  const notes = solving.state.value === "solved" ? solving.result.value?.answer.notes : undefined;
  return (
    Boolean(skipRows || skipCols || hiddenRows || hiddenCols) ||
    hidesRowsOrColumns(workspace.file.value) ||
    notes?.[0]?.leavesOut === true
  );
}

/** Copies a link to what is open, with some changes, or a text that is made from that link. */
export async function copyLink(
  app: App,
  changes: Partial<Link> = {},
  wrap = (address: string): string => address,
): Promise<void> {
  const { workspace, table } = app;
  const { input, answer } = workspace.doc.value;
  if (input.length + answer.length > MAX_LINKED) throw new UserError("share.tooLong");
  const address = table.afterEdits(() => fragmentOf(workspace, MAX_LINKED, changes)).then(addressOf);
  await copy(address.then(wrap));
  const { length } = await address;
  const warnings = [
    leavesOut(app) && message("share.whole"),
    length > SAFE_LINK ? message("share.long", { n: length }) : location.protocol === "file:" && message("share.local"),
  ].filter((warning) => warning !== false);
  if (warnings.length) workspace.notice.value = message("share.copied", { warnings: warnings.map(say).join(" ") });
}

/** Returns the single file with what is open inside it. */
export async function pageFile(app: App, changes: Partial<Link> = {}): Promise<string> {
  const { host, workspace } = app;
  const [html, fragment] = await Promise.all([host.singleFile(), fragmentOf(workspace, Infinity, changes)]);
  if (!SAVED.test(html)) throw new Error("saddle.html");
  if (leavesOut(app)) workspace.notice.value = message("share.whole");
  return html.replace(SAVED, (_, tag: string) => tag + fragment);
}
