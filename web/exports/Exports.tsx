import type { JSX } from "preact";
import type { Answer, Request } from "../engine/saddle";
import { Action } from "../page/controls";
import { fragmentOf } from "../state/address";
import { useApp } from "../state/app";
import type { Result, Solving } from "../state/solving";
import { type Key, say, t } from "../text/text";
import { copy, download } from "./deliver";
import { latex, markdown, writeDocument } from "./document";
import { pictureAsPng, pictureAsSvg } from "./image";

interface Export {
  extension: string;
  label: Key;
  file(): Promise<string | Blob>;
  /** What is copied, if that is not the file as text. */
  copy?: (() => Promise<void>) | null;
}

/** The slot of the single file that holds a saved input. It is no script that runs, and base64 cannot close it. */
const SAVED = /(<script type="text\/plain" id="saved">)[^<]*/;

async function answerTo({ engine }: Solving, request: Request): Promise<Answer> {
  const response = await engine.solve(request);
  if (response.error) throw new Error(say(response.error));
  return response;
}

/** Copies the answer with tabs, which is what a spreadsheet splits into cells. */
export const copyCells = (solving: Solving, request: Request): Promise<void> =>
  copy(answerTo(solving, { ...request, format: "tsv" }).then(({ output }) => output));

export function Exports({ request }: Result): JSX.Element {
  const { host, workspace, solving } = useApp();
  const ask = (fields: Partial<Request>): Promise<Answer> => answerTo(solving, { ...request, ...fields });
  const page = async (): Promise<string> => {
    const [html, fragment] = await Promise.all([host.singleFile(), fragmentOf(workspace, Infinity)]);
    if (!SAVED.test(html)) throw new Error("saddle.html");
    return html.replace(SAVED, (_, tag: string) => tag + fragment);
  };
  const exports: Export[] = [
    {
      extension: "csv",
      label: "export.csv",
      // Excel needs the byte order mark to read UTF-8.
      file: async () => `\uFEFF${(await ask({ format: "csv" })).output}`,
      copy: () => copyCells(solving, request),
    },
    { extension: "json", label: "export.json", file: async () => `${JSON.stringify(await ask({}), null, 2)}\n` },
    { extension: "tex", label: "export.latex", file: async () => writeDocument(await ask({ want: ["steps"] }), latex) },
    {
      extension: "md",
      label: "export.markdown",
      file: async () => writeDocument(await ask({ want: ["steps"] }), markdown),
    },
    { extension: "svg", label: "export.svg", file: async () => pictureAsSvg() },
    { extension: "png", label: "export.png", file: pictureAsPng, copy: () => copy(pictureAsPng(), "image/png") },
    { extension: "html", label: "export.html", file: page, copy: null },
  ];
  const disabled = solving.state.value !== "solved";
  return (
    <ul class="exports">
      {exports.map(({ extension, label, file, copy: copyIt = () => copy(file()) }) => (
        <li key={extension} class="row">
          <span>{t(label)}</span>
          {copyIt && (
            <Action
              id={`copy-${extension}`}
              label={t("action.copy")}
              done={t("action.copied")}
              disabled={disabled}
              run={copyIt}
            />
          )}
          <Action
            id={`save-${extension}`}
            label={t("action.download")}
            disabled={disabled}
            run={async () => download(`saddle-${request.problem}.${extension}`, await file())}
          />
        </li>
      ))}
    </ul>
  );
}
