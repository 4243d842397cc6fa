import type { JSX } from "preact";
import type { Problem } from "../engine/saddle";
import { takeOffer } from "../state/offers";
import { t, wordUnchecked } from "../text/text";
import { useApp } from "../ui/app";
import { Buttons } from "../ui/controls";

/** Chooses among the problems that share a tab. The user's own text goes along. */
export function Variants(): JSX.Element | null {
  const { workspace, table } = useApp();
  const current = workspace.problem.value;
  const variants = workspace.problems.filter((problem) => workspace.tabOf(problem) === workspace.tabOf(current));
  if (variants.length < 2) return null;
  const choose = (problem: string): void =>
    workspace.isUsers.value ? takeOffer(workspace, { problem }) : workspace.show(problem as Problem);
  return (
    <Buttons
      id="variant"
      label={t("app.problems")}
      value={current}
      options={variants.map((problem) => [problem, wordUnchecked(`${problem}.variant`)])}
      choose={(problem) => table.afterEdits(() => choose(problem))}
    />
  );
}
