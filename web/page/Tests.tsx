import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TestRequest } from "../engine/saddle";
import { t, wordUnchecked } from "../text/text";
import { useApp, useView } from "../ui/app";
import { Action, Fold, Select } from "../ui/controls";
import { copy } from "../ui/deliver";

/** Generated tests: one of the user's choice, or a round of tiny tricky ones. */
export function Tests(): JSX.Element {
  return (
    <Fold id="tests" title={t("tests.title")}>
      <Generators />
    </Fold>
  );
}

const familyLabel = (family: string): string => wordUnchecked(`family.${family}`, {}, family);

type Load = (test: Omit<TestRequest, "problem">) => Promise<void>;

function Generators(): JSX.Element {
  const { workspace, solving } = useApp();
  const problem = workspace.problem.value;
  const [families, setFamilies] = useState<string[]>([]);
  useEffect(() => {
    // If the engine is down, the answer's pane says so.
    solving.engine.generate({ problem }).then(
      (test) => test.error || setFamilies(test.families),
      () => {},
    );
  }, [solving, problem]);
  const load: Load = async (request) => {
    const test = await solving.engine.generate({ ...request, problem });
    const { as } = workspace.doc.value.options;
    if (test.error) workspace.notice.value = test.error;
    else workspace.open(problem, { input: test.input, options: as ? { as } : {}, answer: "" }, "example");
  };
  return (
    <>
      <Round families={families} load={load} />
      <CustomTest families={families} load={load} />
    </>
  );
}

function Round({ families, load }: { families: string[]; load: Load }): JSX.Element {
  const { workspace, solving, verdict } = useApp();
  const judging = /\S/.test(workspace.doc.value.answer) && !verdict.value && solving.state.value === "solved";
  const sizes = useView().practiceSizes;
  const [round, setRound] = useState({ seed: 0, at: -1, passed: 0 });
  const running = round.at >= 0 && round.at < families.length;
  const next = async (): Promise<void> => {
    const passed = round.passed + Number(verdict.value?.verdict === "accepted");
    const now = running ? { ...round, at: round.at + 1, passed } : { seed: round.seed + 1, at: 0, passed: 0 };
    // The first family is plain random, and the least tricky, so it comes last.
    const family = families[(now.at + 1) % families.length] ?? "";
    if (now.at < families.length) await load({ family, size: sizes[now.at % sizes.length] ?? 4, seed: now.seed });
    setRound(now);
  };
  const family = familyLabel(families[(round.at + 1) % families.length] ?? "");
  return (
    <div id="round">
      <p role="status">
        {round.at < 0 && t("round.intro")}
        {running && t("round.test", { k: round.at + 1, n: families.length, family })}
        {round.at >= families.length && t("round.over", { passed: round.passed, n: families.length })}
      </p>
      <div class="row">
        {running && (
          <Action
            key="copy"
            label={t("round.copy")}
            done={t("action.copied")}
            run={() => copy(workspace.doc.value.input)}
          />
        )}
        <Action
          key="next"
          id="round-next"
          label={t(running ? "round.next" : "round.start")}
          disabled={!families.length || (running && judging)}
          run={next}
        />
      </div>
    </div>
  );
}

function CustomTest({ families, load }: { families: string[]; load: Load }): JSX.Element {
  const [test, setTest] = useState({ family: "random", size: "5", seed: "1" });
  const field = (name: "size" | "seed"): JSX.Element => (
    <label>
      {t(`tests.${name}`)}{" "}
      <input
        id={name}
        inputMode="numeric"
        size={6}
        value={test[name]}
        onInput={(event) =>
          setTest({
            ...test,
            [name]: event.currentTarget.value.replace(/\D/g, "").slice(0, name === "size" ? 7 : 19),
          })
        }
      />
    </label>
  );
  return (
    <div class="row custom-test">
      <Select
        id="family"
        label={t("tests.family")}
        value={test.family}
        options={families.map((family) => [family, familyLabel(family)])}
        choose={(family) => setTest({ ...test, family })}
      />
      {field("size")}
      {field("seed")}
      <Action
        id="generate"
        label={t("tests.generate")}
        run={() => load({ ...test, size: Number(test.size), seed: test.seed || 0 })}
      />
    </div>
  );
}
