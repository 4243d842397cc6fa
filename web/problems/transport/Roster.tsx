/** A roster on the screen: who did worst, who moved, and the list, in which each person can be asked about. */
import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Load } from "../../engine/saddle";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import { Blocks } from "../../ui/Blocks";
import { Switch } from "../../ui/controls";
import { extraOf, pictureOf } from "../../ui/extras";
import { Listing } from "../../ui/Listing";
import { lazy } from "../../ui/lazy";
import { namingOf } from "../../ui/naming";
import { printing } from "../../ui/printing";
import { sentence } from "../../ui/sentence";
import {
  cellOf,
  detailsOf,
  grouped,
  hasSeveral,
  loadsOf,
  orderOf,
  ordinal,
  planOf,
  ranksOf,
  remarksOn,
  usedOf,
} from "./description";
import { rosterOf } from "./keeping";

const Person = lazy(async () => (await import("./Person")).Person);

/** So many people are named in a sentence, and so many columns are shown, until more are asked for. */
const MOST_NAMED = 40;
const MOST_BLOCKS = 60;

/** Writes the person in a row. */
type Mention = (row: number) => JSX.Element;

export function Roster({ answer, controls }: { answer: Answer; controls: JSX.Element }): JSX.Element {
  const { workspace } = useApp();
  const [asked, setAsked] = useState<{ row: number; name: string }>();
  const names = namingOf(answer);
  // An edit may renumber the rows.
  const row = asked && names.row(asked.row) !== asked.name ? answer.names?.rows?.indexOf(asked.name) : asked?.row;
  const person: Mention = (i) => (
    <button
      type="button"
      class="link who"
      aria-expanded={i === row}
      onClick={() => setAsked(i === row ? undefined : { row: i, name: names.row(i) })}
    >
      {names.row(i)}
    </button>
  );
  const unplaced = loadsOf(answer, "row").flatMap(({ used, most }, i) => (used === "0" && most !== "0" ? i : []));
  const { lastChoices = [] } = pictureOf(answer, "transport");
  const isAnyUnranked = answer.flows?.some(({ shown }) => shown === "–");
  const lastLead = t(isAnyUnranked ? "roster.lastOrNone" : answer.ranks ? "roster.last" : "roster.least");
  const by = answer.terms?.by;
  const people = hasSeveral(answer, "row") ? undefined : answer.flows;
  return (
    <>
      <People id="unplaced" lead={t("roster.unplaced")} rows={unplaced} each={person} />
      <People id="last-choices" lead={lastLead} rows={lastChoices} each={person} />
      <Alternative answer={answer} />
      <Moves answer={answer} person={person} />
      <div class="row spread minor">
        {controls}
        <Switch
          id="hold"
          label={t("roster.hold")}
          on={workspace.doc.value.options.hold === "yes"}
          flip={(on) => workspace.setOptions(on ? { hold: "yes", keep: rosterOf(answer) } : { hold: "" })}
        />
      </div>
      {by === "columns" ? (
        <Columns answer={answer} person={person} />
      ) : (
        planOf(answer).map((block, k) =>
          block.kind === "list" ? (
            <Listing key={k} list={block} first={(i) => person(people?.[i]?.row ?? i)} />
          ) : (
            <Blocks key={k} blocks={[block]} />
          ),
        )
      )}
      {row !== undefined && row >= 0 && <Person answer={answer} row={row} close={() => setAsked(undefined)} />}
    </>
  );
}

interface PeopleProps {
  id: string;
  lead: string;
  rows: number[];
  each: Mention;
  children?: JSX.Element | false;
}

function People({ id, lead, rows, each, children }: PeopleProps): JSX.Element | null {
  const [most, setMost] = useState(MOST_NAMED);
  if (!rows.length) return null;
  return (
    <p id={id} class="people">
      <strong>{lead}</strong>{" "}
      {rows.slice(0, most).map((i, k) => (
        <Fragment key={i}>
          {k > 0 && ", "}
          {each(i)}
        </Fragment>
      ))}
      {rows.length > most && (
        <button type="button" class="link more" onClick={() => setMost(most + 10 * MOST_NAMED)}>
          {t("listing.more", { n: Math.min(10 * MOST_NAMED, rows.length - most) })}
        </button>
      )}
      {children}
    </p>
  );
}

function Moves({ answer, person }: { answer: Answer; person: Mention }): JSX.Element {
  const { workspace } = useApp();
  const moves = new Map(answer.moves?.map((move) => [move.row, move]));
  const places = (names: string[] = []): string => names.join(", ") || "–";
  const each: Mention = (i) => (
    <>
      {person(i)} ({places(moves.get(i)?.from)} → {places(moves.get(i)?.to)})
    </>
  );
  return (
    <People id="moves" lead={t("roster.moved")} rows={[...moves.keys()]} each={each}>
      {answer.terms?.hold !== "yes" && (
        <button type="button" id="put-back" class="link more" onClick={() => workspace.setOptions({ hold: "yes" })}>
          {t("roster.putBack")}
        </button>
      )}
    </People>
  );
}

/** What the other aim would give, where that differs. */
function Alternative({ answer }: { answer: Answer }): JSX.Element | null {
  const { workspace } = useApp();
  const { objective, ranks, worst = "", total = "" } = extraOf(answer, "transport", "alternative").value ?? {};
  if (!objective) return null;
  const [last, fewer] = [answer.ranks?.length ?? 0, Number(answer.ranks?.[0]) - Number(ranks?.[0])];
  let said = ranks
    ? t("alternative.ranks", { ranks: ranksOf(answer, ranks) })
    : t("alternative.total", { worst, total });
  if (ranks && fewer > 0 && ranks.length < last)
    said = t("alternative.price", { place: ordinal(ranks.length + 1, "avoid"), n: fewer });
  const switchAim = (): void => workspace.setOptions({ objective: objective === "worst" ? objective : "" });
  const take = (
    <button type="button" class="link" onClick={switchAim}>
      {t("alternative.take")}
    </button>
  );
  return (
    <p id="alternative" class="people">
      {sentence("alternative.offer", { said, take })}
    </p>
  );
}

/** A block for each column, which paper does not split. */
function Columns({ answer, person }: { answer: Answer; person: Mention }): JSX.Element {
  const [most, setMost] = useState(MOST_BLOCKS);
  const [loads, flows] = [loadsOf(answer, "col"), grouped(answer, "col")];
  const shown = orderOf(answer, "col").slice(0, printing.value ? undefined : most);
  const about = (side: "row" | "col", k: number): string[] =>
    detailsOf(answer, side)
      .map(({ of }) => of(k))
      .filter(Boolean);
  return (
    <>
      <div class="blocks">
        {shown.map((j) => (
          <section key={j}>
            <h3>{namingOf(answer).col(j)}</h3>
            <p class="muted">{[...about("col", j), usedOf(loads[j] as Load)].join(" · ")}</p>
            <ul>
              {flows[j]?.map((flow) => (
                <li key={flow.row}>
                  {person(flow.row)}{" "}
                  <span class="muted">
                    {about("row", flow.row).join(" · ")} <span class="wish">{cellOf(answer, flow)}</span>
                  </span>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      {loads.length > shown.length && (
        <button type="button" class="link" onClick={() => setMost(most + MOST_BLOCKS)}>
          {t("listing.more", { n: Math.min(MOST_BLOCKS, loads.length - most) })}
        </button>
      )}
      <Blocks blocks={remarksOn(answer)} />
    </>
  );
}
