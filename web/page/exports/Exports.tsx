import type { JSX } from "preact";
import type { Answer, Request } from "../../engine/saddle";
import type { Result } from "../../state/solving";
import { type PlainKey, t } from "../../text/text";
import { useApp, useView } from "../../ui/app";
import { Blocks } from "../../ui/Blocks";
import { Action, Fold } from "../../ui/controls";
import { copy, copyCells, csvOf, currentAnswer, download } from "../../ui/deliver";
import { pageFile } from "../sharing";
import { Handouts } from "./Handouts";
import { copyForDocument } from "./homework";

interface Export {
  extension: string;
  /** Tells it from another with the same extension. */
  name?: string;
  label: PlainKey;
  file(): Promise<string | Blob>;
  /** What is copied, if that is not the file as text. */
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
  const common: Export[] = [
    { extension: "csv", label: "export.csv", file: () => csvOf(app), copy: () => copyCells(app) },
    ...(view.sheets ?? []).map(({ label, by }) => ({
      extension: "csv",
      name: by,
      label,
      file: () => csvOf(app, { by }),
      copy: () => copyCells(app, { by }),
    })),
    { extension: "png", label: "export.png", file: png, copy: () => copy(png(), "image/png") },
    { extension: "html", label: "export.html", file: () => table.afterEdits(() => pageFile(app)), copy: null },
  ];
  const others: Export[] = [
    { extension: "tex", label: "export.latex", file: () => written("latex") },
    { extension: "md", label: "export.markdown", file: () => written("markdown") },
    { extension: "json", label: "export.json", file: async () => `${JSON.stringify(await ask({}), null, 2)}\n` },
    { extension: "svg", label: "export.svg", file: async () => (await drawn()).pictureAsSvg() },
  ];
  const list = (shown: Export[]): JSX.Element => (
    <ul class="exports">
      {shown.map(({ extension, name = extension, label, file, copy: copyIt = () => copy(file()) }) => (
        <li key={name} class="row">
          <span>{t(label)}</span>
          {copyIt && <Action id={`copy-${name}`} label={t("action.copy")} done={t("action.copied")} run={copyIt} />}
          <Action
            id={`save-${name}`}
            label={t("action.download")}
            run={async () =>
              download(`saddle-${request.problem}${name === extension ? "" : `-${name}`}.${extension}`, await file())
            }
          />
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <ul class="exports">
        <li class="row">
          <span>{t("export.document")}</span>
          <Action
            id="copy-document"
            label={t("action.copy")}
            done={t("action.copied")}
            run={() => copyForDocument(app, view)}
          />
        </li>
      </ul>
      {list(common.slice(view.isSideQuestion ? 1 : 0))}
      <Fold id="more-exports" title={t("export.more")}>
        {list(others)}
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
