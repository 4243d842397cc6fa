import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Answer } from "../../engine/saddle";
import { linesOf } from "../../state/csv";
import { say, t } from "../../text/text";
import { useApp } from "../../ui/app";
import { useExtra } from "../../ui/ask";
import { Blocks } from "../../ui/Blocks";
import { Awaited, CopyAction, Scroller, Select } from "../../ui/controls";
import { paragraph } from "../../ui/description/blocks";
import { namingOf } from "../../ui/naming";
import { loadsOf, orderOf } from "./description";
import { pin, withPin } from "./limits";

/** Why one person got what they did, and the ways to overrule that. */
export function Person({ answer, row, close }: { answer: Answer; row: number; close(): void }): JSX.Element {
  const { workspace } = useApp();
  const [names, asked] = [namingOf(answer), useExtra("transport", "reason", { cell: [row, 0] })];
  const paragraphs = asked.value?.paragraphs.map((sentences) => sentences.map(say).join(" ")) ?? [];
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), [row]);
  const withdraw = (): void => {
    workspace.setOptions({ withdrawn: [...linesOf(workspace.doc.value.options.withdrawn), names.row(row)].join("\n") });
    close();
  };
  const copyReason = (): Promise<void> => navigator.clipboard.writeText(paragraphs.join("\n\n"));
  const chosen = asked.value?.options ?? [];
  // Someone may be sent where they did not ask to go, which comes after their own choices.
  const places = { in: answer.ranks ? [...new Set([...chosen, ...orderOf(answer, "col")])] : chosen, out: chosen };
  const pins = (way: "in" | "out"): JSX.Element => (
    <Select
      id={`must-${way}`}
      label={t(`person.${way}`)}
      value=""
      options={[
        ["", t(`person.${way}`)],
        ...places[way].map((j): [string, string] => [
          names.col(j),
          chosen.includes(j) ? names.col(j) : t("person.unchosen", { name: names.col(j) }),
        ]),
      ]}
      choose={(col) => {
        const hasOneSeat = loadsOf(answer, "row")[row]?.most === "1";
        workspace.setOptions({
          ...(!chosen.some((j) => names.col(j) === col) && { unranked: "allowed" }),
          limits: withPin(workspace.doc.value.options.limits, pin(names.row(row), col, way === "in"), hasOneSeat),
        });
      }}
    />
  );
  return (
    <section
      id="person"
      class="person card"
      ref={card}
      tabIndex={-1}
      aria-label={names.row(row)}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <div class="row spread">
        <h3>{names.row(row)}</h3>
        <button type="button" id="close-person" class="link" onClick={close}>
          {t("person.close")}
        </button>
      </div>
      <Scroller label={t("person.why")} class="reason">
        <Awaited asked={asked}>{() => <Blocks blocks={paragraphs.map(paragraph)} />}</Awaited>
      </Scroller>
      <div class="row">
        {pins("in")}
        {pins("out")}
        <button type="button" id="withdraw" onClick={withdraw}>
          {t("person.withdraw")}
        </button>
        <CopyAction id="copy-reason" label={t("person.copy")} disabled={!asked.value} run={copyReason} />
      </div>
    </section>
  );
}
