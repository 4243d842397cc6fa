import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { ZoomTransform } from "d3-zoom";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { XY } from "../../engine/extras";
import { messageOf } from "../../text/errors";
import { useApp } from "../../ui/app";
import type { Frame } from "./geometry";
import type { Zoom } from "./zoom";

export interface Viewport {
  width: number;
  height: number;
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
  /** Pixels to one unit of the plane. */
  unit: number;
  /** The user has panned or zoomed. */
  moved: boolean;
  zoomBy(factor: number): void;
  panBy(dx: number, dy: number): void;
}

/** Pans and zooms a picture. */
export function useViewport(
  svg: RefObject<SVGSVGElement | null>,
  frame: Frame,
  width: number,
  height: number,
): Viewport {
  const { workspace } = useApp();
  const [transform, setTransform] = useState<ZoomTransform | undefined>(undefined);
  const zoom = useRef<Promise<Zoom> | undefined>(undefined);
  const act = (action?: (zoom: Zoom) => void): void => {
    const picture = svg.current as SVGSVGElement;
    zoom.current ??= import("./zoom").then(({ zoomOn }) => zoomOn(picture, setTransform));
    zoom.current.then(action, (error) => {
      if (action) workspace.notice.value = messageOf(error, "action.failed");
    });
  };
  useLayoutEffect(() => {
    svg.current?.addEventListener("pointerenter", () => act(), { once: true });
    // A finger on a point drags it instead of scrolling the page. Chromium ignores touch-action inside an SVG.
    const hold = (event: TouchEvent): void =>
      void ((event.target as Element).closest(".handle") && event.preventDefault());
    svg.current?.addEventListener("touchstart", hold, { passive: false });
  }, [svg]);
  useEffect(() => {
    if (transform) act(({ reset }) => reset());
  }, [frame]);

  const [unit, k] = [(Math.min(width, height) / 2 - 26) / frame.radius, transform?.k ?? 1];
  const span = (middle: number, pixels: number): XY => [middle - pixels / 2 / unit, middle + pixels / 2 / unit];
  const x = scaleLinear(span(frame.center[0], width / frame.stretch), [0, width]);
  const y = scaleLinear(span(frame.center[1], height), [height, 0]);
  return {
    width,
    height,
    x: transform?.rescaleX(x) ?? x,
    y: transform?.rescaleY(y) ?? y,
    unit: unit * k,
    moved: transform !== undefined,
    zoomBy: (factor) => act(({ scaleBy }) => scaleBy(factor)),
    panBy: (dx, dy) => act(({ translateBy }) => translateBy(dx / k, dy / k)),
  };
}
