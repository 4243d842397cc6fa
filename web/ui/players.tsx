/** The question of both kinds of game, which share a tab. */
import type { JSX } from "preact";
import { takeOffer } from "../state/offers";
import { t } from "../text/text";
import { useApp } from "./app";
import { nounOf } from "./naming";
import { heading, Menu, sentence } from "./sentence";
import type { Posing } from "./view";

const PROBLEMS = ["game", "bimatrix"] as const;
const SENSES = ["max", "min"] as const;

export function GameQuestion({ answer }: Posing): JSX.Element {
  const { workspace } = useApp();
  const [row, col] = [nounOf(answer, "row"), nounOf(answer, "col")];
  const player = row ?? t(answer?.contest ? "game.noun.contest" : "game.noun.row");
  const problem = workspace.problem.value === "game" ? "game" : "bimatrix";
  const sense = workspace.doc.value.options.sense === "min" ? "min" : "max";
  const choose = (chosen: string): void => {
    const [name = "", direction = ""] = chosen.split(".");
    takeOffer(workspace, { problem: name, sense: direction });
  };
  const menu = (
    <Menu
      id="sense"
      label={t("cells.label")}
      words={t(`cells.${problem}.${sense}`)}
      value={`${problem}.${sense}`}
      options={PROBLEMS.flatMap((p) =>
        SENSES.map((s): [string, string] => [`${p}.${s}`, t(`cells.option.${p}.${s}`, { player })]),
      )}
      choose={choose}
    />
  );
  const cell = problem === "game" ? sentence("cells.game", { player, menu }) : menu;
  const players = row && col ? sentence("game.players", { row: heading(row), col: heading(col) }) : t("game.both");
  return (
    <p class="posing">
      {sentence(answer?.contest ? "game.question.contest" : `${problem}.question`, { players, cell })}
    </p>
  );
}
