import type { JSX } from "preact";
import type { TransportGain } from "../../engine/types";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { useExtra } from "../../ui/ask";
import { Blocks } from "../../ui/Blocks";
import { Awaited } from "../../ui/controls";
import { list } from "../../ui/description/blocks";
import { pictureOf } from "../../ui/extras";
import { Lots } from "../../ui/Lots";
import { namingOf, type Side } from "../../ui/naming";
import { Uniqueness } from "../../ui/Uniqueness";
import { loadsOf, titleOf, usedOf, wordGain } from "./description";

export function WhatIf({ answer }: Result): JSX.Element {
  const gains = (side: Side, all: TransportGain[]) =>
    list(t("gain.title"), [titleOf(answer, side), t("transport.usedTitle"), t("gain.column")], all, (gain, k) => {
      const load = loadsOf(answer, side)[k];
      return [namingOf(answer)[side](k), load ? usedOf(load) : "", wordGain(gain)];
    });
  return (
    <>
      {answer.value !== "infeasible" && (
        <Uniqueness problem="transport">{({ change }) => <p>{t("transport.change", { ...change })}</p>}</Uniqueness>
      )}
      <Lots problem="transport" isDrawn={Boolean(answer.ranks ?? pictureOf(answer, "transport").words)} />
      <h3>{t("gain.title")}</h3>
      <Awaited asked={useExtra("transport", "worth")}>
        {({ rows, cols }) => (
          <div id="worth">
            <Blocks blocks={[...gains("col", cols), ...gains("row", rows)]} />
            <p class="muted">{t("gain.method")}</p>
          </div>
        )}
      </Awaited>
    </>
  );
}
