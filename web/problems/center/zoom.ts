/** Panning and zooming. Its library is large, so it is fetched when the picture is first pointed at or moved. */
import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";

export interface Zoom {
  reset(): void;
  scaleBy(factor: number): void;
  translateBy(dx: number, dy: number): void;
}

/**
 * Reports each new transform of a picture, or none once it is reset. The wheel and a single finger are left to scroll
 * the page, unless the picture has the focus.
 */
export function zoomOn(svg: SVGSVGElement, report: (transform: ZoomTransform | undefined) => void): Zoom {
  const behaviour = zoom<SVGSVGElement, unknown>()
    .scaleExtent([1 / 64, 2 ** 36])
    .filter((event: Event) => {
      const focused = svg.parentElement?.contains(document.activeElement) ?? false;
      if (event instanceof WheelEvent) return event.ctrlKey || focused;
      if ((event.target as Element).closest(".handle") || event.type === "dblclick") return false;
      return "touches" in event
        ? (event as TouchEvent).touches.length > 1 || focused
        : (event as MouseEvent).button === 0;
    })
    .on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) =>
      report(transform === zoomIdentity ? undefined : transform),
    );
  const target = select(svg).call(behaviour);
  return {
    reset: () => behaviour.transform(target, zoomIdentity),
    scaleBy: (factor) => behaviour.scaleBy(target, factor),
    translateBy: (dx, dy) => behaviour.translateBy(target, dx, dy),
  };
}
