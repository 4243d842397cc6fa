import type { JSX, RefObject } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Box, XY } from "../../engine/extras";
import type { CenterPicture } from "../../engine/types";
import type { Result } from "../../state/solving";
import { t } from "../../text/text";
import { useApp } from "../../ui/app";
import { useAsk } from "../../ui/ask";
import { extraOf, pictureOf } from "../../ui/extras";
import { useWidth } from "../../ui/figure/drawing";
import { Legend } from "../../ui/figure/Legend";
import { Undo } from "../../ui/Undo";
import { withCandidate } from "./edit";
import { type Frame, frameOf } from "./geometry";
import { Candidates, Density, Grid, Medians, Names, Points, Proof, Pulls, through } from "./layers";
import { usePointEditing } from "./pointing";
import { useViewport, type Viewport } from "./viewport";
import { cornersOf, placeName, priced } from "./words";

/** With more points than this, they are drawn as one path and cannot be dragged. */
const MOST_HANDLES = 400;

const ARROWS: Record<string, XY> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** The points, their centre and its proof. */
export function Picture(result: Result): JSX.Element {
  const { workspace, solving, verdict } = useApp();
  const whole = pictureOf(result.answer, "center");
  const [box, room] = useWidth();
  const svg = useRef<SVGSVGElement>(null);
  const [width, height] = [room || 320, Math.min(360, room || 320)];

  const [isMarking, setMarking] = useState(false);

  useHeldInView(svg, isMarking);

  // The frame follows the text and the options, but stays put while the picture is what changes the text.
  const [fits, setFits] = useState(0);
  const epoch = useRef(-1);
  if (solving.state.value === "solved") epoch.current = workspace.changesOutside("picture");
  const options = JSON.stringify({ ...result.request, input: "", candidates: isMarking || result.request.candidates });
  const fitted = useMemo(() => frameOf(whole), [epoch.current, options, fits]);
  // An edit may move a map to the other side of the 180th meridian.
  const turns = whole.degrees ? Math.round((whole.middle[0] - fitted.center[0]) / 360) : 0;
  const frame = useMemo<Frame>(
    () => ({ ...fitted, center: [fitted.center[0] + 360 * turns, fitted.center[1]] }),
    [fitted, turns],
  );
  const view = useViewport(svg, frame, width, height);
  const drawing = useDetail(whole, view);
  const editing = usePointEditing(result, whole, view);
  const { points = [] } = drawing;
  const handles = editing.possible && points.length <= MOST_HANDLES;

  const [pointed, setPointed] = useState<XY | undefined>(undefined);
  const asked = useAsk(pointed && { want: ["cost"], at: pointed }, whole.partial ? 250 : 30);

  const press = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const action = {
      "+": () => view.zoomBy(1.6),
      "=": () => view.zoomBy(1.6),
      "-": () => view.zoomBy(1 / 1.6),
      n: () => editing.step(1),
      p: () => editing.step(-1),
      PageDown: () => editing.step(1),
      PageUp: () => editing.step(-1),
      Escape: () => editing.step(0),
      Delete: editing.remove,
      Backspace: editing.remove,
    }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || (!arrow && !action)) return;
    event.preventDefault();
    if (arrow && editing.selected) editing.nudge(arrow);
    else if (arrow) view.panBy(-40 * arrow[0], 40 * arrow[1]);
    action?.();
  };
  const centredAt = ([x, y]: XY) => ({ cx: view.x(x), cy: view.y(y) });
  const theirs = verdict.value?.verdict === "wrong" ? verdict.value.points : undefined;
  const price = extraOf(asked.value, "center", "cost").value;
  const idleRemark = theirs
    ? t(theirs[1] ? "center.legend.theirs" : "center.legend.theirPlace")
    : t("center.hint.cost");
  return (
    <div ref={box}>
      <div
        class="figure plane"
        role="application"
        aria-label={`${t("center.picture")} ${t("center.keys")}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
        tabIndex={0}
        onKeyDown={press}
      >
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the frame around it takes the keys */}
        <svg
          ref={svg}
          width={width}
          height={height}
          viewBox={`0 0 ${width} ${height}`}
          role="img"
          aria-label={t("center.picture")}
          onDblClick={isMarking ? undefined : editing.addAt}
          onClick={(event) => {
            editing.release(event);
            if (isMarking && event.detail < 2)
              workspace.setOptions({ candidates: withCandidate(whole, editing.placeOf(event)) });
            setPointed(editing.placeOf(event));
          }}
          onPointerMove={(event) => setPointed(event.buttons ? undefined : editing.placeOf(event))}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
        >
          <Density drawing={drawing} view={view} />
          <Grid drawing={drawing} view={view} />
          <Proof drawing={drawing} view={view} />
          <Medians drawing={drawing} view={view} />
          {drawing.pulls && <Pulls drawing={drawing} view={view} />}
          <Points drawing={drawing} view={view} />
          <Candidates drawing={drawing} view={view} />
          {drawing.witnesses.map(({ at }, k) => (
            <circle key={k} class="witness" {...centredAt(at)} r={drawing.weights ? 14 : 8} />
          ))}
          <circle class="best" {...centredAt(drawing.center)} r={4.5} />
          <Names drawing={drawing} view={view} />
          {theirs?.[0] && theirs[1] && (
            <path
              class="wrong"
              d={through(view, drawing.straight ? theirs : [theirs[0], [theirs[1][0], theirs[0][1]], theirs[1]])}
            />
          )}
          {theirs?.[0] && <circle class="wrong" {...centredAt(theirs[0])} r={7} />}
          {pointed && <path class="probe" d={`M${view.x(pointed[0]) - 6} ${view.y(pointed[1])}h12m-6 -6v12`} />}
          {editing.selected && <circle class="cursor" {...centredAt(editing.selected)} r={12} />}
          <g>
            {handles &&
              points.map((at, k) => (
                <circle
                  key={k}
                  class="handle"
                  {...centredAt(at)}
                  r={13}
                  onPointerDown={(event) => editing.grab(k, event)}
                />
              ))}
          </g>
        </svg>
      </div>
      <div class="row plane-tools minor">
        <button type="button" aria-label={t("center.zoomIn")} onClick={() => view.zoomBy(2)}>
          +
        </button>
        <button type="button" aria-label={t("center.zoomOut")} onClick={() => view.zoomBy(1 / 2)}>
          −
        </button>
        <button type="button" onClick={() => setFits(fits + 1)}>
          {t("center.fit")}
        </button>
        {!whole.origin && !result.answer.contest && (
          <button type="button" id="mark-candidates" aria-pressed={isMarking} onClick={() => setMarking(!isMarking)}>
            {t("center.mark")}
          </button>
        )}
        {editing.possible && (
          <>
            <button type="button" id="point-add" onClick={() => editing.addAt()}>
              {t("center.add")}
            </button>
            <button
              type="button"
              id="point-delete"
              disabled={!editing.selected || points.length < 2}
              onClick={editing.remove}
            >
              {t("center.delete")}
            </button>
            <Undo />
          </>
        )}
      </div>
      <PlaneLegend drawing={drawing} />
      <div class="inspector muted">
        <p id="cost">
          {pointed
            ? t("center.pointed", { place: placeName(whole, pointed), price: price ? priced(price) : "…" })
            : idleRemark}
        </p>
        <p id="inspector" aria-live="polite">
          {editing.selected
            ? t("center.selected", { place: placeName(whole, editing.selected) })
            : t(isMarking ? "center.hint.mark" : handles ? "center.hint.drag" : "center.fixed")}
        </p>
      </div>
    </div>
  );
}

function PlaneLegend({ drawing }: { drawing: CenterPicture }): JSX.Element {
  const legend: [string, string][] = [["best", t("center.legend.center")]];
  if (drawing.sides) legend.push(["dashed", t("center.legend.medians")]);
  if (drawing.witnesses.length) legend.push(["witness", t("center.legend.witness")]);
  if (drawing.pulls) legend.push(["pull", t("center.legend.pulls")]);
  if (drawing.candidates)
    legend.push(["candidate", t("center.legend.candidate")], ["plane-optimum", t("center.legend.anywhere")]);
  if (drawing.count) legend.push(["optimal", t("center.legend.cells", { n: drawing.count })]);
  else if (cornersOf(drawing) > 1) legend.push(["optimal", t("center.legend.optima")]);
  if (drawing.weighted && drawing.outlines) legend.push(["outline", t("center.legend.reach")]);
  if (drawing.weights) legend.push(["none", t("center.legend.weights")]);
  if (drawing.planeOptimum) legend.push(["plane-optimum", t("center.legend.planeOptimum")]);
  if (drawing.density) legend.push(["ramp", t("center.legend.density")]);
  return <Legend items={legend}>{drawing.origin && <li>{t("center.origin", { origin: drawing.origin })}</li>}</Legend>;
}

/** For a large set, asks again for just the part in view once the user has stopped moving it. */
function useDetail(whole: CenterPicture, { x, y, moved }: Viewport): CenterPicture {
  const [[left = 0, right = 0], [bottom = 0, top = 0]] = [x.domain(), y.domain()];
  const view: Box = [left, bottom, right, top];
  const asked = useAsk(whole.partial && moved ? { want: ["picture"], view } : undefined, 300);
  const fresh = extraOf(asked.value, "center", "picture").value;
  const [kept, keep] = useState<[of: CenterPicture, detail: CenterPicture] | undefined>(undefined);
  useEffect(() => fresh && keep([whole, fresh]), [whole, fresh]);
  return fresh ?? (moved && kept?.[0] === whole ? kept[1] : whole);
}

/** Scrolls the page so that an element stays under the pointer, while what stands above it grows. */
function useHeldInView(element: RefObject<Element | null>, isHeld: boolean): void {
  useEffect(() => {
    const answer = element.current?.closest(".answer");
    if (!isHeld || !answer) return;
    const top = (): number => element.current?.getBoundingClientRect().top ?? 0;
    let before = top();
    const observer = new ResizeObserver(() => element.current && scrollBy(0, top() - before));
    const note = (): void => {
      before = top();
    };
    observer.observe(answer);
    addEventListener("scroll", note);
    return () => {
      observer.disconnect();
      removeEventListener("scroll", note);
    };
  }, [element, isHeld]);
}
