/** The question of both kinds of game, which share a tab. */
import type { JSX } from "preact";
import { takeOffer } from "../state/offers";
import { t } from "../text/text";
import { useApp } from "./app";
import { extraOf } from "./extras";
import { nounOf } from "./naming";
import { heading, Menu, noun, sentence } from "./sentence";
import type { Posing } from "./view";

const KINDS = ["game", "bimatrix", "nature"] as const;
const SENSES = ["max", "min"] as const;

export function GameQuestion({ answer }: Posing): JSX.Element {
  const { workspace } = useApp();
  const [row, col] = [nounOf(answer, "row"), nounOf(answer, "col")];
  const player = row ?? t(answer?.contest ? "game.noun.contest" : "game.noun.row");
  const isNature = extraOf(answer, "game", "picture").value?.criteria !== undefined;
  const oneCell = isNature ? "nature" : "game";
  const kind = workspace.problem.value === "game" ? oneCell : "bimatrix";
  const sense = workspace.doc.value.options.sense === "min" ? "min" : "max";
  const choose = (chosen: string): void => {
    const [name = "", direction = ""] = chosen.split(".");
    const opponent = { nature: "nature", game: isNature ? "player" : workspace.doc.value.options.opponent }[name] ?? "";
    takeOffer(workspace, { problem: name === "nature" ? "game" : name, sense: direction, opponent });
  };
  const menu = (
    <Menu
      id="sense"
      label={t("cells.label")}
      words={t(`cells.${kind}.${sense}`)}
      value={`${kind}.${sense}`}
      options={KINDS.flatMap((p) =>
        SENSES.map((s): [string, string] => [`${p}.${s}`, t(`cells.option.${p}.${s}`, { player })]),
      )}
      choose={choose}
    />
  );
  const cell = kind === "game" ? sentence("cells.game", { player, menu }) : menu;
  const players = row && col ? sentence("game.players", { row: heading(row), col: heading(col) }) : t("game.both");
  if (kind === "nature")
    return <p class="posing">{sentence("nature.question", { row: noun(answer, "row", "noun.row"), cell })}</p>;
  return (
    <p class="posing">{sentence(answer?.contest ? "game.question.contest" : `${kind}.question`, { players, cell })}</p>
  );
}
