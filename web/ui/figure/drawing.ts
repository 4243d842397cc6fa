/** What a picture needs from the browser: its width, and a raster for many small things. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Returns a ref, and the width of the element that it is put on. */
export function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void => setWidth(element.clientWidth);
    // A change of size made while sizes are being reported would be reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}

/**
 * Paints a grid on a canvas and returns it as an image's address. Each ink runs from 0 to 1, in a blue that suits
 * both themes; a negative one is grey.
 */
export function raster(width: number, height: number, ink: (x: number, y: number) => number): string {
  const image = new ImageData(width, height);
  for (let k = 0; k < width * height; k++) {
    const amount = ink(k % width, Math.floor(k / width));
    image.data.set(amount < 0 ? [128, 128, 128, 70] : [59, 130, 246, 255 * amount], 4 * k);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas.toDataURL();
}
