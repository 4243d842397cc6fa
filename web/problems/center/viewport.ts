import { type ScaleLinear, scaleLinear } from "d3-scale";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { XY } from "../../engine/extras";

/** The middle of what is shown at first, and how far it reaches. */
export interface Frame {
  center: XY;
  radius: number;
}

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

/** Pans and zooms a picture. The wheel and a single finger are left to scroll the page, unless the picture has the focus. */
export function useViewport(
  svg: RefObject<SVGSVGElement | null>,
  frame: Frame,
  width: number,
  height: number,
): Viewport {
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([1 / 64, 2 ** 36])
        .filter((event: Event) => {
          const focused = svg.current?.parentElement?.contains(document.activeElement) ?? false;
          if (event instanceof WheelEvent) return event.ctrlKey || focused;
          if ((event.target as Element).closest(".handle") || event.type === "dblclick") return false;
          return "touches" in event
            ? (event as TouchEvent).touches.length > 1 || focused
            : (event as MouseEvent).button === 0;
        })
        .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(event.transform)),
    [svg],
  );
  const target = () => select(svg.current as SVGSVGElement);
  useEffect(() => {
    target().call(behaviour).call(behaviour.transform, zoomIdentity);
  }, [behaviour, frame]);

  // A finger on a point drags it instead of scrolling the page. Chromium ignores touch-action inside an SVG.
  useEffect(() => {
    const hold = (event: TouchEvent): void =>
      void ((event.target as Element).closest(".handle") && event.preventDefault());
    target().on("touchstart.handle", hold, { passive: false });
  }, []);

  const unit = (Math.min(width, height) / 2 - 26) / frame.radius;
  const span = (middle: number, pixels: number): XY => [middle - pixels / 2 / unit, middle + pixels / 2 / unit];
  return {
    width,
    height,
    x: transform.rescaleX(scaleLinear(span(frame.center[0], width), [0, width])),
    y: transform.rescaleY(scaleLinear(span(frame.center[1], height), [height, 0])),
    unit: unit * transform.k,
    moved: transform !== zoomIdentity,
    zoomBy: (factor) => behaviour.scaleBy(target(), factor),
    panBy: (dx, dy) => behaviour.translateBy(target(), dx / transform.k, dy / transform.k),
  };
}
