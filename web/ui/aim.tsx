/** What a plan on a table is to make best, as parts of the question. */
import type { JSX } from "preact";
import type { Options } from "../engine/options";
import type { Answer } from "../engine/saddle";
import { t } from "../text/text";
import { useApp } from "./app";
import { Menu } from "./sentence";
import type { Posing } from "./view";

/** "open" is a direction that nobody has chosen yet. */
type Sense = "min" | "max" | "open";

export const senseOf = ({ sense }: Options, answer: Answer | undefined): Sense =>
  sense === "min" || sense === "max" ? sense : (answer?.sense ?? "open");

/** An aim is a direction, and after it "worst" if the worst case comes first. */
export type Aim = "min" | "max" | "min worst" | "max worst";

interface Props extends Posing {
  words?: string;
  /** The aims on offer, with their labels. */
  aims?: [Aim, string][];
  /** What the largest total is called among the usual ones. */
  largest?: string;
}

const everyAim = (largest = t("aim.option.max")): [Aim, string][] =>
  (["min", "max"] as const).flatMap((sense): [Aim, string][] => [
    [sense, sense === "max" ? largest : t("aim.option.min")],
    [`${sense} worst`, t(`aim.option.worst.${sense}`)],
  ]);

export function AimMenu({ answer, words, largest, aims = everyAim(largest) }: Props): JSX.Element {
  const { workspace } = useApp();
  const { options } = workspace.doc.value;
  const sense = senseOf(options, answer);
  const choose = (aim: string): void => {
    const [chosen = "", objective = ""] = aim.split(" ");
    workspace.setOptions({ sense: chosen, objective });
  };
  return (
    <Menu
      id="sense"
      label={t("aim.label")}
      words={words ?? t(`aim.${sense}`)}
      value={options.objective === "worst" ? `${sense} worst` : sense}
      options={aims}
      choose={choose}
    />
  );
}

/** Returns the clause that puts the worst case before the total, if that was asked for. */
export const provisoOf = (options: Options, answer: Answer | undefined): string =>
  options.objective === "worst" ? t(`aim.proviso.${senseOf(options, answer) === "max" ? "max" : "min"}`) : "";
