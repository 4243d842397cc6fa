import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Board, Step } from "../engine/types";
import { say, t } from "../text/text";
import { useApp, useView } from "../ui/app";
import { useExtra } from "../ui/ask";
import { Awaited, Scroller } from "../ui/controls";

/** How long a step is shown while playing, in milliseconds. */
const PACE = 2200;

/** The worked solution, a step at a time or as one page. */
export function Steps(): JSX.Element {
  const asked = useExtra(useApp().workspace.problem.value, "steps");
  return <Awaited asked={asked}>{({ steps }) => <Player steps={steps} />}</Awaited>;
}

function Player({ steps }: { steps: Step[] }): JSX.Element {
  const last = steps.length - 1;
  const [at, setAt] = useState(0);
  const [mode, setMode] = useState<"paused" | "playing" | "all" | "printing">("paused");
  useEffect(() => {
    if (mode === "printing") {
      print();
      setMode("all");
    }
    if (mode !== "playing") return undefined;
    const timer = setTimeout(() => (at < last ? setAt(at + 1) : setMode("paused")), PACE);
    return () => clearTimeout(timer);
  }, [mode, at, last]);
  const go = (step: number): void => {
    setMode("paused");
    setAt(Math.max(0, Math.min(last, step)));
  };
  const play = (): void => {
    if (at === last) setAt(0);
    setMode(mode === "playing" ? "paused" : "playing");
  };
  const whole = mode === "all" || mode === "printing";
  const step = steps[at];
  return (
    <>
      <div class="row player">
        <button type="button" id="step-back" aria-disabled={at === 0} onClick={() => go(at - 1)}>
          {t("steps.back")}
        </button>
        <button type="button" id="step-next" aria-disabled={at === last} onClick={() => go(at + 1)}>
          {t("steps.next")}
        </button>
        <button type="button" id="step-play" onClick={play}>
          {t(mode === "playing" ? "steps.pause" : "steps.play")}
        </button>
        <input
          type="range"
          aria-label={t("steps.step")}
          max={last}
          value={at}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <button type="button" id="step-all" aria-pressed={whole} onClick={() => setMode(whole ? "paused" : "all")}>
          {t("steps.all")}
        </button>
        <button type="button" id="step-print" onClick={() => setMode("printing")}>
          {t("steps.print")}
        </button>
      </div>
      {whole
        ? steps.map((each, k) => <StepView key={k} step={each} k={k} n={steps.length} />)
        : step && <StepView step={step} k={at} n={steps.length} live />}
      <p class="legend muted">{t("steps.legend")}</p>
    </>
  );
}

function StepView({ step, k, n, live }: { step: Step; k: number; n: number; live?: boolean }): JSX.Element {
  const { StepFigure } = useView();
  return (
    <div class={live ? "step live" : "step"}>
      <p aria-live={live ? "polite" : undefined}>
        <strong>{t("steps.count", { k: k + 1, n })}</strong> {say(step)}
      </p>
      <Scroller label={t("steps.count", { k: k + 1, n })}>
        <StepTable board={step.board} />
      </Scroller>
      {StepFigure && <StepFigure step={step} />}
    </div>
  );
}

function StepTable({ board }: { board: Board }): JSX.Element {
  const [changed, marked] = [board.changed, board.marked].map((cells) => new Set(cells?.map(String)));
  const heading = (name: string, ticked?: boolean): string => (ticked ? `${name} ✓` : name);
  const classes = (i: number, j: number): string =>
    Object.entries({
      changed: changed?.has(`${i},${j}`),
      marked: marked?.has(`${i},${j}`),
      across: board.struck?.rows?.includes(i),
      down: board.struck?.cols?.includes(j),
    })
      .flatMap(([name, on]) => (on ? name : []))
      .join(" ");
  return (
    <table class="board">
      <thead>
        <tr>
          <td />
          {board.cols.map((name, j) => (
            <th key={j} scope="col">
              {heading(name, board.ticked?.cols?.includes(j))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {board.cells.map((row, i) => (
          <tr key={i}>
            <th scope="row">{heading(board.rows[i] ?? "", board.ticked?.rows?.includes(i))}</th>
            {row.map((cell, j) => (
              <td key={j} class={classes(i, j)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
