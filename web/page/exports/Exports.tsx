import type { JSX } from "preact";
import type { Answer, Request } from "../../engine/saddle";
import type { Result } from "../../state/solving";
import { type PlainKey, t } from "../../text/text";
import { useApp, useView } from "../../ui/app";
import { Blocks } from "../../ui/Blocks";
import { Action, CopyAction, ExportRow, Fold } from "../../ui/controls";
import { copy, copyCells, csvOf, currentAnswer, download } from "../../ui/deliver";
import { pageFile } from "../sharing";
import { Handouts } from "./Handouts";
import { copyForDocument } from "./homework";

interface Export {
  extension: string;
  /** How the answer is listed, which tells it from the usual export with this extension. */
  by?: "rows";
  label: PlainKey;
  file(): Promise<string | Blob>;
  /** What is copied, if that is not the file as text. With null, nothing can be. */
  copy?: (() => Promise<void>) | null;
}

const writers = (): Promise<typeof import("./writers")> => import("./writers");

export function Exports({ request, answer }: Result): JSX.Element {
  const app = useApp();
  const { solving, table } = app;
  const view = useView();
  const ask = (fields: Partial<Request>): Promise<Answer> => currentAnswer(app, fields);
  const written = async (markup: "latex" | "markdown"): Promise<string> => {
    const module = await writers();
    return module[markup](module.describeSolution(view, await ask({ want: module.solutionExtras(view) })));
  };
  const drawn = async (): Promise<typeof import("./writers")> => {
    await table.afterEdits(() => solving.settled());
    return writers();
  };
  const png = async (): Promise<Blob> => (await drawn()).pictureAsPng();
  const cells = (label: PlainKey, fields: Pick<Export, "by"> = {}): Export => ({
    ...fields,
    extension: "csv",
    label,
    file: () => csvOf(app, fields),
    copy: () => copyCells(app, fields),
  });
  const common: Export[] = [
    ...(view.isSideQuestion ? [] : [cells("export.csv")]),
    ...(view.exportByRows ? [cells(view.exportByRows, { by: "rows" })] : []),
    { extension: "png", label: "export.png", file: png, copy: () => copy(png(), "image/png") },
    { extension: "html", label: "export.html", file: () => table.afterEdits(() => pageFile(app)), copy: null },
  ];
  const others: Export[] = [
    { extension: "tex", label: "export.latex", file: () => written("latex") },
    { extension: "md", label: "export.markdown", file: () => written("markdown") },
    { extension: "json", label: "export.json", file: async () => `${JSON.stringify(await ask({}), null, 2)}\n` },
    { extension: "svg", label: "export.svg", file: async () => (await drawn()).pictureAsSvg() },
  ];
  const row = ({ extension, by, label, file, copy: copyIt = () => copy(file()) }: Export): JSX.Element => {
    const id = by ?? extension;
    const name = `saddle-${request.problem}${by ? `-${by}` : ""}.${extension}`;
    return (
      <ExportRow key={id} label={t(label)}>
        {copyIt && <CopyAction id={`copy-${id}`} run={copyIt} />}
        <Action id={`save-${id}`} label={t("action.download")} run={async () => download(name, await file())} />
      </ExportRow>
    );
  };
  return (
    <>
      <ul class="exports">
        <ExportRow label={t("export.document")}>
          <CopyAction id="copy-document" run={() => copyForDocument(app, view)} />
        </ExportRow>
      </ul>
      <ul class="exports">{common.map(row)}</ul>
      <Fold id="more-exports" title={t("export.more")}>
        <ul class="exports">{others.map(row)}</ul>
      </Fold>
      {!view.isSideQuestion && (
        <Fold id="handouts" title={t("handout.title")}>
          <Handouts />
        </Fold>
      )}
      {/* A graph that only the proof shows goes into the picture's file too, which is made from the page. */}
      <div id="graphs" class="offstage" aria-hidden="true">
        {!view.Proof && <Blocks blocks={view.graphs?.(answer) ?? []} />}
      </div>
    </>
  );
}
