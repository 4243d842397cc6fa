import type { JSX } from "preact";
import type { Link } from "../../link/link";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import { Action, CopyAction, ExportRow } from "../../ui/controls";
import { download } from "../../ui/deliver";
import { copyLink, pageFile } from "../sharing";

/** The user's own answer may be the right one, so it stays behind. */
const FOR_PRACTICE: Partial<Link> = { practice: true, answer: "" };

/** The height of an embedded page, in pixels. */
const HEIGHT = 640;

function snippet(src: string): string {
  const frame = document.createElement("iframe");
  const size = { width: "100%", height: HEIGHT, frameborder: 0 };
  const attributes = { src, title: t("app.title"), ...size, loading: "lazy", allow: "clipboard-write" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, String(value));
  return frame.outerHTML;
}

function showExercises(): void {
  const fold = document.querySelector<HTMLDetailsElement>("#exercises");
  fold?.setAttribute("open", "");
  fold?.querySelector("summary")?.focus();
}

/** The ways to give the current problem to a class. */
export function Handouts(): JSX.Element {
  const app = useApp();
  const name = `saddle-${app.workspace.problem.value}-practice.html`;
  const disabled = app.solving.state.value !== "solved";
  const linkRow = (id: string, label: string, changes: Partial<Link>, wrap?: typeof snippet): JSX.Element => (
    <ExportRow label={label}>
      <CopyAction id={id} disabled={disabled} run={() => copyLink(app, changes, wrap)} />
    </ExportRow>
  );
  const save = async (): Promise<void> => download(name, await pageFile(app, FOR_PRACTICE));
  return (
    <>
      <ul class="exports">
        {linkRow("copy-practice", t("handout.link"), FOR_PRACTICE)}
        <ExportRow label={t("handout.file")}>
          <Action id="save-practice" label={t("action.download")} disabled={disabled} run={save} />
        </ExportRow>
        {linkRow("copy-embed-practice", t("handout.embedPractice"), { ...FOR_PRACTICE, embed: true }, snippet)}
        {linkRow("copy-embed", t("handout.embed"), { embed: true }, snippet)}
      </ul>
      <p>
        <button type="button" class="link" onClick={showExercises}>
          {t("exercises.title")}
        </button>
      </p>
      <p class="muted no-secret">{t("handout.noSecret")}</p>
    </>
  );
}
