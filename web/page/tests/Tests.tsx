/** Generated tests. They are loaded when first shown. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FAMILIES } from "../../engine/options";
import type { Message } from "../../engine/saddle";
import { withOptions } from "../../state/doc";
import { engineFailure } from "../../state/solving";
import { changeTests, testsOf } from "../../state/tests";
import { message, say, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { CopyAction, Select } from "../../ui/controls";
import { copy } from "../../ui/deliver";
import { familyLabel, Round } from "./Round";

export const Tests = (): JSX.Element => (
  <>
    <Round />
    <CustomTest />
  </>
);

/** A count as programmers type it: in digits, or as in 1e3. */
const COUNT = /^\d+(e\+?\d+)?$/i;

/** Puts a test of the user's choice in the editor. */
function CustomTest(): JSX.Element {
  const { workspace, solving } = useApp();
  const problem = workspace.problem.value;
  const settings = testsOf(problem);
  const [refused, setRefused] = useState<{ settings: unknown; why: Message } | undefined>(undefined);
  const [working, setWorking] = useState(false);
  const generate = async (): Promise<Message | undefined> => {
    const family = settings.family;
    const size = settings.size.trim();
    const seed = settings.seed.trim();
    if (!COUNT.test(size)) return message("tests.badSize");
    if (!/^\d+$/.test(seed)) return message("tests.badSeed");
    const before = workspace.doc.value;
    const { input, error } = { input: "", ...(await solving.engine.generate({ problem, family, size: +size, seed })) };
    const name = `${problem}-${family}-${+size}-${seed}`;
    // What the user has done meanwhile counts for more.
    const { format = "", as = "" } = before.options;
    if (!error && workspace.doc.value.input === before.input)
      workspace.openExample(problem, { input, options: withOptions({}, { format, as }), answer: "", name });
    return error;
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (working) return;
    setWorking(true);
    const why = await generate().catch(engineFailure);
    setWorking(false);
    setRefused(why && { settings, why });
  };
  const open = workspace.doc.value;
  const isTest = open.name !== undefined && !workspace.isUsers.value;
  const field = (name: "size" | "seed"): JSX.Element => (
    <label>
      {t(`tests.${name}`)}{" "}
      <input
        id={name}
        inputMode="numeric"
        autocomplete="off"
        size={6}
        value={settings[name]}
        onInput={(event) => changeTests(problem, { [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <form class="custom-test" onSubmit={submit}>
      <h3>{t("tests.custom")}</h3>
      <div class="row">
        <Select
          id="family"
          label={t("tests.family")}
          value={settings.family}
          options={FAMILIES[problem].map((family) => [family, familyLabel(family)])}
          choose={(family) => changeTests(problem, { family })}
        />
        {field("size")}
        {field("seed")}
        <button type="submit" id="generate" aria-disabled={working}>
          {t("tests.generate")}
        </button>
      </div>
      <p id="generated" class="row minor" role="status">
        {working && t("status.explain")}
        {!working && isTest && (
          <>
            {t("tests.generated", { name: open.name ?? "" })}
            <CopyAction id="copy-test" label={t("round.copy")} run={() => copy(open.input)} />
          </>
        )}
      </p>
      <p id="test-refusal" class="refusal" role="alert">
        {refused && JSON.stringify(refused.settings) === JSON.stringify(settings) && say(refused.why)}
      </p>
    </form>
  );
}
