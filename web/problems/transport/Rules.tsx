/** The rules under the question. Each is a sentence made of menus. */
import type { JSX } from "preact";
import type { Options } from "../../engine/options";
import type { Answer } from "../../engine/saddle";
import { linesOf } from "../../state/csv";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import { pictureOf } from "../../ui/extras";
import { indices } from "../../ui/figure/measures";
import { namingOf, type Side } from "../../ui/naming";
import { Menu, sentence } from "../../ui/sentence";
import { loadsOf } from "./description";
import { boundOf, isNamed, isPin, pin, type Rule, readRule, writeRule } from "./limits";
import { eachOf, wordSide } from "./wording";

/** A menu names no more rows or columns than this. */
const MOST_NAMED = 1000;

const GROUPS = { row: "rowGroups", col: "columnGroups" } as const;

/** What one side of a rule can be. Groups may need the column that they come from to be chosen. */
interface Choice {
  side: Side;
  field: string;
  words: string;
  grouping?: string;
}

function choicesOf(answer: Answer | undefined, side: Side): Choice[] {
  if (!answer) return [];
  const { groups, groupings = [] } = pictureOf(answer, "transport")[side];
  const choice = (field: string): Choice => ({ side, field, words: wordSide(answer, side, field) });
  const others = groupings.filter((heading) => heading !== groups?.heading);
  const names = indices(Math.min(MOST_NAMED, loadsOf(answer, side).length)).map(namingOf(answer)[side]);
  return [
    ...(groups ? [choice("@*")] : []),
    ...others.map((grouping) => ({ side, field: "@*", words: eachOf(grouping), grouping })),
    choice("*"),
    ...(groups?.names ?? []).slice(0, MOST_NAMED).map((name) => ({ side, field: `@${name}`, words: name })),
    ...names.map((name) => ({ side, field: name, words: name })),
  ];
}

/** Returns the options with one more rule: the likeliest kind, with an amount that the present plan keeps to. */
export function withNewRule(answer: Answer, { limits }: Options): Options {
  const [byRow, byCol] = [choicesOf(answer, "row")[0], choicesOf(answer, "col")[0]];
  const { flows = [], loads } = answer;
  const [first = { row: 0, col: 0 }, names] = [flows[0], namingOf(answer)];
  const grouped = [byCol, byRow].find((choice) => choice?.field === "@*");
  const most = String(Math.ceil(flows.reduce((sum, { amount }) => sum + (Number(amount) || 0), 0)));
  let rule = { ...pin(names.row(first.row), names.col(first.col), true), ...(!loads?.roster && { least: "", most }) };
  if (grouped?.side === "row") rule = { row: "@*", col: "*", least: "", most };
  else if (grouped) rule = { row: "", col: "@*", least: "", most };
  // The sentence names the column of the groups, so that is no longer a guess.
  const grouping = grouped && (grouped.grouping ?? pictureOf(answer, "transport")[grouped.side].groups?.heading);
  return {
    limits: [...linesOf(limits), writeRule(rule)].join("\n"),
    ...(grouping && { [GROUPS[grouped.side]]: grouping }),
  };
}

export function Rules(): JSX.Element {
  const { workspace } = useApp();
  const { options } = workspace.doc.value;
  const item = (option: "limits" | "withdrawn", line: string, k: number): JSX.Element => {
    const replace = (rule?: Rule, more?: Options): void => {
      const lines = linesOf(options[option]).toSpliced(k, 1, ...(rule ? [writeRule(rule)] : []));
      workspace.setOptions({ ...more, [option]: lines.join("\n") });
    };
    const rule = option === "limits" && readRule(line);
    const text = option === "limits" ? line : t("person.withdrawn", { name: line });
    const label = t(option === "limits" ? "rule.remove" : "person.return");
    return (
      <li key={`${option} ${k}`}>
        <p>{rule ? <Sentence rule={rule} replace={replace} /> : text}</p>
        <button type="button" class="link remove" aria-label={label} title={label} onClick={() => replace()}>
          ×
        </button>
      </li>
    );
  };
  return (
    <ul id="rules" class="rules">
      {(["limits", "withdrawn"] as const).map((option) =>
        linesOf(options[option]).map((line, k) => item(option, line, k)),
      )}
    </ul>
  );
}

interface Editing {
  rule: Rule;
  replace(rule: Rule, more?: Options): void;
}

function Sentence({ rule, replace }: Editing): JSX.Element {
  const answer = useApp().solving.last.value;
  const choices = { row: choicesOf(answer, "row"), col: choicesOf(answer, "col") };
  const menu = (name: "who" | "where", side: Side, all: Choice[], rest?: (chosen: Choice) => Partial<Rule>) => {
    const found = all.findIndex((choice) => choice.side === side && choice.field === rule[side] && !choice.grouping);
    // A rule may name what the input no longer has.
    const unlisted = { side, field: rule[side], words: wordSide(answer, side, rule[side]) };
    const listed = found < 0 ? [unlisted, ...all] : all;
    const choose = (k: string): void => {
      const chosen = listed[Number(k)] as Choice;
      replace(
        { ...rule, ...rest?.(chosen), [chosen.side]: chosen.field },
        chosen.grouping ? { [GROUPS[chosen.side]]: chosen.grouping } : {},
      );
    };
    const at = Math.max(0, found);
    return (
      <span class={name}>
        <Menu
          label={t(`rule.${name}`)}
          words={listed[at]?.words ?? ""}
          value={String(at)}
          options={listed.map(({ words }, k) => [String(k), words])}
          choose={choose}
        />
      </span>
    );
  };
  // The solver cannot limit a group of rows within a group of columns, so the menus never offer that.
  const crosses = (row: string, col: string): boolean => row.startsWith("@") && col.startsWith("@");
  const subjects = [...choices.col, ...choices.row].toSorted(
    (a, b) => Number(isNamed(a.field)) - Number(isNamed(b.field)),
  );
  const who = menu("who", rule.row ? "row" : "col", subjects, ({ side, field }) =>
    side === "col" ? { row: "" } : { col: crosses(field, rule.col) ? "*" : rule.col },
  );
  const anywhere: Choice = { side: "col", field: "", words: t("rule.anywhere") };
  const places = choices.col.filter(({ field }) => !crosses(rule.row, field));
  if (answer?.loads?.roster !== false && isPin(rule)) {
    const way = rule.most === "0" ? "out" : "in";
    const must = (
      <Menu
        label={t("rule.bound")}
        words={t(`rule.must.${way}`)}
        value={way}
        options={(["in", "out"] as const).map((value) => [value, t(`rule.must.${value}`)])}
        choose={(chosen) => replace(pin(rule.row, rule.col, chosen === "in"))}
      />
    );
    return <>{sentence("rule.pin", { who, must, where: menu("where", "col", places) })}</>;
  }
  const amount = <Amount rule={rule} replace={replace} />;
  if (!rule.row) return <>{sentence("rule.has", { who, amount })}</>;
  const where = menu("where", "col", [anywhere, ...places]);
  return <>{sentence(rule.col ? "rule.hasIn" : "rule.hasInAll", { who, amount, where })}</>;
}

const BOUNDS = ["most", "least", "exactly", "between"] as const;

function Amount({ rule, replace }: Editing): JSX.Element {
  const { least, most } = rule;
  const bound = boundOf(rule);
  const n = most || least;
  const bounds = { most: ["", n], least: [n, ""], exactly: [n, n], between: ["0", n] };
  const set = ([least = "", most = ""]: string[] = []): void => replace({ ...rule, least, most });
  const field = (value: string, label: string, change: (value: string) => string[]): JSX.Element => (
    <input
      type="number"
      min={0}
      step="any"
      required
      aria-label={label}
      style={{ width: `${value.length + 5}ch` }}
      ref={(input) => {
        if (input && input !== document.activeElement) input.value = value;
      }}
      onInput={({ currentTarget }) => currentTarget.validity.valid && set(change(String(currentTarget.valueAsNumber)))}
    />
  );
  return (
    <span>
      <Menu
        label={t("rule.bound")}
        words={t(`rule.bound.${bound}`)}
        value={bound}
        options={BOUNDS.map((value) => [value, t(`rule.bound.${value}`)])}
        choose={(chosen) => set(bounds[chosen as keyof typeof bounds])}
      />{" "}
      {bound === "between"
        ? sentence("rule.between", {
            least: field(least, t("rule.bound.least"), (value) => [value, most]),
            most: field(most, t("rule.bound.most"), (value) => [least, value]),
          })
        : field(n, t("transport.amount"), (value) => [least && value, most && value])}
    </span>
  );
}
