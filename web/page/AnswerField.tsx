import type { JSX } from "preact";
import type { Request, Verdict } from "../engine/saddle";
import { t } from "../text/text";
import { useApp } from "../ui/app";
import { Select } from "../ui/controls";
import { sayOf } from "../ui/naming";
import { Offers } from "./Offers";

type Form = NonNullable<Request["as"]>;

interface Props {
  /** Goes before the ids of its parts. */
  prefix: string;
  title: string;
  answer: string;
  /** The form that was chosen, if any, and the one that holds otherwise. */
  as: string | undefined;
  usual: "any" | "contest";
  verdict: Verdict | undefined;
  /** Stands in for the verdict. */
  waiting: string;
  setAnswer(answer: string): void;
  /** Is given "" for the usual form. */
  setForm(as: string): void;
}

/** A field for someone's own answer, and the verdict on it. Only a contest's output, or a link, has a form to choose. */
export function AnswerField(props: Props): JSX.Element {
  const { prefix, title, answer, as, usual, verdict, waiting, setAnswer, setForm } = props;
  const { workspace, solving } = useApp();
  const [problem, solved] = [workspace.problem.value, solving.result.value?.answer];
  const form = (as || usual) as Form;
  const judges: Form[] = usual === "contest" && problem === "assignment" ? ["library-checker"] : [];
  const forms = [...new Set<Form>([usual, "any", ...judges, form])];
  const choose = (chosen: string): void => setForm(chosen === usual ? "" : chosen);
  const isOutput = form === "contest" && problem !== "transport" && problem !== "bimatrix";
  const other = verdict?.reason.other?.as as Form | undefined;
  const { claims = [], missing } = verdict ?? {};
  return (
    <div class="check">
      <div class="row spread minor">
        <h2 id={`${prefix}check-title`}>
          <label for={`${prefix}answer`}>{title}</label>
        </h2>
        {forms.length > 1 && (
          <Select
            id={`${prefix}as`}
            label={t("check.form")}
            value={form}
            options={forms.map((name) => [name, t(`as.${name}`)])}
            choose={choose}
          />
        )}
      </div>
      <textarea
        id={`${prefix}answer`}
        rows={3}
        spellcheck={false}
        placeholder={t(isOutput ? `${problem}.hint.output` : `${problem}.hint`)}
        value={answer}
        onInput={(event) => setAnswer(event.currentTarget.value)}
      />
      <div id={`${prefix}verdict`} class="verdict" role="status" data-verdict={verdict?.verdict}>
        <p>
          {verdict && <strong>{t(`verdict.${verdict.verdict}`)} </strong>}
          {verdict ? claims.length < 2 && sayOf(solved, verdict.reason) : waiting}{" "}
          {verdict?.criterion && <span class="muted">{sayOf(solved, verdict.criterion)} </span>}
          {other && (
            <Offers offers={[{ label: t("check.judgeAs", { form: t(`as.${other}`) }), take: () => choose(other) }]} />
          )}
        </p>
        {claims.length > 1 && (
          <ul class="claims">
            {claims.map(({ name, holds, reason }, k) => (
              <li key={k} data-holds={holds}>
                <b>
                  {holds ? "✓" : "✗"} {sayOf(solved, name)}
                </b>
                {!holds && `. ${sayOf(solved, reason)}`}
              </li>
            ))}
          </ul>
        )}
        {missing && <p>{sayOf(solved, missing)}</p>}
      </div>
    </div>
  );
}
