import type { JSX } from "preact";
import type { Answer, Pair } from "../../engine/saddle";
import type { AssignmentRanking } from "../../engine/types";
import type { Result } from "../../state/solving";
import { figure, t } from "../../text/text";
import { useExtra } from "../../ui/ask";
import { Blocks } from "../../ui/Blocks";
import { Awaited } from "../../ui/controls";
import { list } from "../../ui/description/blocks";
import { Lots } from "../../ui/Lots";
import { namingOf, pairName } from "../../ui/naming";
import { Uniqueness } from "../../ui/Uniqueness";
import { pairList } from "./description";

export function WhatIf({ answer }: Result): JSX.Element {
  if (answer.value === "infeasible") return <p class="muted">{t("whatif.infeasible")}</p>;
  return (
    <>
      <Uniqueness problem="assignment">{({ pairs }) => <Blocks blocks={pairList(answer, pairs)} />}</Uniqueness>
      {!answer.contest && <Lots problem="assignment" />}
      {!answer.worst && (
        <>
          <h3>{t("ranking.title")}</h3>
          <NextBest answer={answer} />
          <p class="muted">{t("ranking.cells")}</p>
        </>
      )}
    </>
  );
}

function NextBest({ answer }: { answer: Answer }): JSX.Element {
  const names = namingOf(answer);
  const best = new Map(answer.pairs?.map(({ row, col }) => [row, col]));
  const changes = (pairs: Pair[]): string => {
    const moved = pairs.filter(({ row, col }) => best.get(row) !== col);
    const dropped = [...best.keys()].filter((row) => !pairs.some((pair) => pair.row === row));
    const moves = moved.map(({ row, col }) => pairName(names, row, col));
    return [...moves, ...dropped.map((row) => t("ranking.dropped", { name: names.row(row) }))].join(", ");
  };
  const head = [t("ranking.place"), t("ranking.changes"), t("ranking.total"), t("ranking.loss")];
  const row = ({ pairs, decimal, loss }: AssignmentRanking["plans"][number], k: number): string[] => [
    String(k + 2),
    changes(pairs),
    figure(decimal),
    figure(loss),
  ];
  return (
    <Awaited asked={useExtra("assignment", "ranking")}>
      {({ plans }) => (
        <div id="ranking">
          {plans.length ? <Blocks blocks={list(t("ranking.title"), head, plans, row)} /> : <p>{t("ranking.none")}</p>}
        </div>
      )}
    </Awaited>
  );
}
