import type { ComponentChild, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "../../engine/options";
import type { Answer, Load } from "../../engine/saddle";
import { t } from "../../text/text";
import { type Aim, AimMenu, provisoOf, senseOf } from "../../ui/aim";
import { useApp } from "../../ui/app";
import { extraOf } from "../../ui/extras";
import { lazy } from "../../ui/lazy";
import type { Side } from "../../ui/naming";
import { Menu, noun, sentence, Term } from "../../ui/sentence";
import type { Posing } from "../../ui/view";
import { isTicked, loadsOf, ordinal } from "./description";
import { kindOf } from "./wording";

const Amounts = lazy(async () => (await import("./Amounts")).Amounts);

const Rules = lazy(async () => (await import("./Rules")).Rules);

/** Returns the loads of the rows, or the columns, that take part. */
const activeLoads = (answer: Answer, side: Side): Load[] => loadsOf(answer, side).filter(({ most }) => most !== "0");

/** Returns the bounds that all the loads have, if they have the same. */
function sharedBounds(loads: Load[]): { least: string; most: string } | undefined {
  const [{ least = "", most = "" } = {}] = loads;
  const isShared = loads.every((load) => load.most === most && (load.least ?? "") === least);
  return most && isShared ? { least, most } : undefined;
}

/** Reports whether a roster gives each person one place. */
function getsOne(answer: Answer): boolean {
  const bounds = sharedBounds(activeLoads(answer, "row"));
  return answer.loads?.roster === true && bounds?.most === "1" && (!bounds.least || bounds.least === "1");
}

/** Words what each row has, or each column takes. */
function amountOf(answer: Answer | undefined, side: Side): string {
  if (!answer) return t(`load.unread.${side}`);
  if (side === "row" && getsOne(answer)) return t("load.one");
  const loads = activeLoads(answer, side);
  const isRoster = answer.loads?.roster === true;
  // The side with more than the other has some to spare, and seats are never owed.
  const hasSpare = answer.value === "infeasible" ? isRoster && side === "col" : loads.some(({ spare }) => spare);
  const bound = hasSpare ? "most" : "all";
  const bounds = sharedBounds(loads);
  if (!bounds) return t(`load.own.${isRoster ? "roster" : side}.${bound}`);
  const { least, most } = bounds;
  if (least && least !== most) return t("load.range", { least, most });
  return t(`load.same.${least ? "all" : bound}`, { most });
}

/** A survey's aim is told in its choices. */
function RankMenu({ answer }: { answer: Answer }): JSX.Element {
  const isFair = useApp().workspace.doc.value.options.objective === "worst";
  const last = ordinal(Number(extraOf(answer, "transport", "picture").value?.heat.high), "avoid");
  const aims: [Aim, string][] = [
    ["min", t("aim.option.ranks")],
    ["min worst", t("aim.option.ranks.worst", { last })],
  ];
  return <AimMenu answer={answer} words={t(isFair ? "aim.ranks.worst" : "aim.ranks")} aims={aims} />;
}

/** Words what is to be made best. A survey of ticks has no aim, since all its choices are equal. */
function aimClause(options: Options, answer: Answer | undefined): ComponentChild {
  if (answer && isTicked(answer)) return "";
  if (answer?.ranks && senseOf(options, answer) === "min")
    return sentence("transport.aim.ranks", { aim: <RankMenu answer={answer} /> });
  return sentence("transport.aim", { aim: <AimMenu answer={answer} />, proviso: provisoOf(options, answer) });
}

function OptionalMenu(): JSX.Element {
  const { workspace } = useApp();
  const value = workspace.doc.value.options.optional === "yes" ? "yes" : "no";
  return (
    <Menu
      id="optional"
      label={t("optional.label")}
      words={t(`optional.${value}`)}
      value={value}
      options={(["no", "yes"] as const).map((name) => [name, t(`optional.${name}`)])}
      choose={(optional) => workspace.setOptions({ optional: optional === "yes" ? optional : "" })}
    />
  );
}

/** The question in one sentence. A click on an amount in it opens the fields that set the amounts. */
export function Question({ answer }: Posing): JSX.Element {
  const { workspace, solving } = useApp();
  const { options } = workspace.doc.value;
  const [wanted, setWanted] = useState(false);
  const refusedField = solving.error.value?.field;
  const isOpen = wanted || (refusedField !== undefined && refusedField !== "limits");
  const toggle = { type: "button", "aria-expanded": isOpen, onClick: () => setWanted(!isOpen) } as const;
  const opener = (id: string, words: string): ComponentChild => (
    <Term words={words}>
      <button {...toggle} id={id} aria-label={words} />
    </Term>
  );
  const kind = kindOf(answer);
  const [row, col] = (["row", "col"] as const).map((side) => noun(answer, side, `noun.${kind}.${side}`));
  // If changed amounts were refused, the last answer still has the old ones, so the sentence must not quote it.
  const isOutdated = (["perRow", "perColumn"] as const).some((name) => options[name] !== answer?.terms?.[name]);
  const known = isOutdated && solving.error.value ? undefined : answer;
  const parts = {
    row,
    col,
    again: col,
    gets: opener("row-amount", amountOf(known, "row")),
    takes: opener("col-amount", amountOf(known, "col")),
    aim: aimClause(options, answer),
  };
  const addRule = async (to: Answer): Promise<void> =>
    workspace.setOptions((await import("./Rules")).withNewRule(to, workspace.doc.value.options));
  const words = extraOf(answer, "transport", "picture").value?.words;
  const values = words?.map(({ text, worth }) => t(worth ? "words.worth" : "words.forbidden", { text, worth }));
  const valuesButton = (
    <button {...toggle} id="worths" class="link">
      {values?.join(", ")}
    </button>
  );
  const hasMinimums = answer && loadsOf(answer, "col").some(({ least }) => least);
  const shape = kind === "goods" ? kind : known && getsOne(known) ? "one" : "roster";
  return (
    <>
      <p class="posing">{sentence(`transport.question.${known ? shape : "unread"}`, parts)}</p>
      {(values || options.once === "yes") && (
        <p class="assumed">
          {options.once === "yes" && `${t("transport.once")}. `}
          {values && sentence("words.count", { values: valuesButton })}
        </p>
      )}
      {(options.optional || hasMinimums) && (
        <p class="rule">{sentence("optional.sentence", { col, runs: <OptionalMenu /> })}</p>
      )}
      {(options.limits || options.withdrawn) && <Rules />}
      {answer && (kind !== "goods" || isOpen || options.limits) && (
        <button type="button" id="add-rule" class="link" onClick={() => addRule(answer)}>
          {t("rule.add")}
        </button>
      )}
      {isOpen && (
        <div onFocusIn={() => setWanted(true)}>
          <Amounts />
        </div>
      )}
    </>
  );
}
