import type { JSX } from "preact";
import type { Result } from "../../state/solving";
import { say, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { Blocks } from "../../ui/Blocks";
import { pictureOf } from "../../ui/extras";
import { Listing } from "../../ui/Listing";
import { GameQuestion } from "../../ui/players";
import type { View } from "../../ui/view";
import { description, equilibriumList, setList } from "./description";
import { examples, forms } from "./examples";
import { Picture } from "./Picture";

/** The equilibria, of which one is chosen for the picture and the steps. */
function Lead({ answer }: Result): JSX.Element {
  const { workspace } = useApp();
  const { chosen } = pictureOf(answer, "bimatrix");
  const [listed, ...rest] = equilibriumList(answer);
  const choice = (k: number): JSX.Element => (
    <label class="pick">
      <input
        type="radio"
        name="equilibrium"
        aria-label={t("bimatrix.show", { k: k + 1 })}
        checked={k === chosen}
        onChange={() => workspace.setOptions({ equilibrium: k ? String(k + 1) : "" })}
      />
      {k + 1}
    </label>
  );
  const partial = answer.notes.filter(({ incomplete }) => incomplete);
  return (
    <div id="equilibria">
      {partial.length > 0 && <p id="partial">{partial.map(say).join(" ")}</p>}
      {listed?.kind === "list" && <Listing list={listed} first={choice} />}
      <Blocks blocks={[...rest, ...setList(answer)]} />
    </div>
  );
}

export const bimatrix: View = {
  ...description,
  tab: "game",
  examples,
  forms,
  newTable: { dataRows: "2-3", dataCols: "2-3" },
  formats: {},
  isCompact: () => false,
  Question: GameQuestion,
  Lead,
  Picture,
};
