import type { ComponentChildren, JSX } from "preact";
import { SETTINGS } from "../../engine/exercises";
import { PROBLEMS } from "../../engine/options";
import type { Message, Problem } from "../../engine/saddle";
import type { ExerciseSettings } from "../../engine/types";
import { say, t } from "../../text/text";
import { Select } from "../../ui/controls";
import { changeTyped, type Setting, typedFor } from "./settings";

type Choice = (typeof SETTINGS)[Setting][number];

/** The seeds that the button picks from are short enough to note down. */
const SEEDS = 9999;

/** The settings that share a field with the next one. */
const PAIRS = {
  rows: { label: "exercises.shape", sign: "×", second: "cols" },
  low: { label: "exercises.range", sign: "…", second: "high" },
} as const;

const isSetting = (name: string): name is Setting => name in SETTINGS;

const labelOf = (problem: Problem, name: Setting): string =>
  problem === "center" && name === "rows" ? t("exercises.setting.points") : t(`exercises.setting.${name}`);

/** Words an error with the form's own names for a setting and its value. */
export function wordRefusal(problem: Problem, error: Message): string {
  const { option = "", value = "" } = error.args ?? {};
  if (!isSetting(option)) return say(error);
  const choice = SETTINGS[option].find((each) => each === value);
  const worded = { option: labelOf(problem, option), value: choice ? t(`exercises.value.${choice}`) : value };
  return say({ ...error, args: { ...error.args, ...worded } });
}

interface Props {
  problem: Problem;
  choose(problem: Problem): void;
  /** The settings that the problem takes, with their defaults. */
  settings: ExerciseSettings;
}

export function Form({ problem, choose, settings }: Props): JSX.Element {
  const shown = { ...settings, ...typedFor(problem) };
  const control = (name: Setting, partner?: Setting): JSX.Element => {
    const choices: readonly Choice[] = SETTINGS[name];
    const id = `exercises-${name}`;
    const label = labelOf(problem, name);
    const value = shown[name] ?? "";
    // The default of the columns follows the rows, but a field must not change beside the one that is typed in.
    const change = (text: string): void =>
      changeTyped(problem, { ...(partner && { [partner]: shown[partner] }), [name]: text });
    if (choices.length) {
      const options = choices.map((choice): [string, string] => [choice, t(`exercises.value.${choice}`)]);
      return <Select id={id} label={label} value={value} options={options} choose={change} />;
    }
    return (
      <input
        id={id}
        aria-label={label}
        autocomplete="off"
        value={value}
        placeholder={settings[name]}
        onInput={(event) => change(event.currentTarget.value)}
      />
    );
  };
  const reseed = (): void => changeTyped(problem, { seed: String(1 + Math.floor(Math.random() * SEEDS)) });
  const field = (name: Setting): JSX.Element | null => {
    if (name === "cols" || name === "high") return null;
    const pair = name === "low" || (name === "rows" && problem !== "center") ? PAIRS[name] : undefined;
    return (
      <Field key={name} label={pair ? t(pair.label) : labelOf(problem, name)} for={`exercises-${name}`}>
        {control(name, pair?.second)}
        {pair?.sign}
        {pair && control(pair.second)}
        {name === "seed" && (
          <button type="button" id="exercises-reseed" onClick={reseed}>
            {t("exercises.reseed")}
          </button>
        )}
      </Field>
    );
  };
  return (
    <div class="settings">
      <Field label={t("exercises.problem")} for="exercises-problem">
        <Select
          id="exercises-problem"
          label={t("exercises.problem")}
          value={problem}
          options={PROBLEMS.map((name) => [name, t(`exercises.problem.${name}`)])}
          choose={(name) => choose(name as Problem)}
        />
      </Field>
      {Object.keys(settings).filter(isSetting).map(field)}
    </div>
  );
}

const Field = (props: { label: string; for: string; children: ComponentChildren }): JSX.Element => (
  <div class="setting">
    <label for={props.for}>{props.label}</label>
    {props.children}
  </div>
);
