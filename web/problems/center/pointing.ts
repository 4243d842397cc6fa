import { useRef, useState } from "preact/hooks";
import type { XY } from "../../engine/extras";
import type { CenterPicture } from "../../engine/types";
import type { Gesture } from "../../state/history";
import type { Result } from "../../state/solving";
import { useApp } from "../../ui/app";
import { usePointed } from "../../ui/pointed";
import { PointText } from "./edit";
import type { Viewport } from "./viewport";
import { wrapped } from "./words";

interface PointEditing {
  possible: boolean;
  selected: XY | undefined;
  /** Returns the place under the pointer, as exactly as the points are written or a pixel can tell. */
  placeOf(event: MouseEvent): XY;
  /** Selects a point, and drags it until the pointer is let go. */
  grab(k: number, event: PointerEvent): void;
  /** Drops the selection after a click beside the points. */
  release(event: MouseEvent): void;
  /** Selects the next point or the one before, or for 0 none. */
  step(by: number): void;
  nudge(direction: XY): void;
  /** Adds a point under the pointer, or else in the middle of the view. */
  addAt(event?: MouseEvent): void;
  remove(): void;
}

/** A point on its way, by a drag or a run of keys. It needs no new answer to go further. */
interface Move {
  index: number;
  at: XY;
  /** Reports whether the text is still as this move left it. */
  isAlive(): boolean;
  to(at: XY): void;
}

/** Turns gestures on the picture into changes of the text. */
export function usePointEditing({ request }: Result, drawing: CenterPicture, view: Viewport): PointEditing {
  const { workspace } = useApp();
  const { points = [], layout, whole } = drawing;
  // A point is known by its place in the list, which holds only while the list is changed here and keeps its length.
  const epoch = workspace.changesOutside("picture");
  const [selection, setSelection] = useState({ index: -1, count: 0, epoch });
  const select = (index: number, count = points.length): void => setSelection({ index, count, epoch });
  const index = selection.epoch === epoch && selection.count === points.length ? selection.index : -1;
  const selected = points[index];
  // The places in the text are right only for the text that was solved.
  const current = request.input === workspace.doc.value.input;
  const text = layout?.records && current ? new PointText(request.input, layout, layout.records) : undefined;
  const range = current ? layout?.records?.[index] : undefined;
  usePointed(range);

  const write = (input: string | undefined, gesture: Gesture = { in: "picture" }): void => {
    if (input !== undefined && input !== workspace.doc.value.input) workspace.edit({ input }, gesture);
  };
  const startMove = (k: number): Move | undefined => {
    const from = points[k];
    const gesture: Gesture = { in: "picture" };
    if (!text || !from) return undefined;
    let written = request.input;
    return {
      index: k,
      at: from,
      isAlive: () => workspace.doc.value.input === written,
      to(at) {
        if (!this.isAlive()) return;
        this.at = at;
        written = text.move(k, wrapped(drawing, from), wrapped(drawing, at));
        write(written, gesture);
      },
    };
  };
  const nudging = useRef<Move | undefined>(undefined);
  // Whole points stay whole. Others get as many decimals as a pixel can tell.
  const decimals = whole ? 0 : Math.max(0, Math.min(12, Math.ceil(Math.log10(view.unit / 4))));
  const snap = (value: number): number => Number(value.toFixed(decimals)) + 0;
  const under = ({ left, top }: DOMRect, { clientX, clientY }: MouseEvent): XY => [
    snap(view.x.invert(clientX - left)),
    snap(view.y.invert(clientY - top)),
  ];
  const placeOf = (event: MouseEvent): XY => under((event.currentTarget as Element).getBoundingClientRect(), event);
  const onHandle = (event: Event): boolean => (event.target as Element).classList.contains("handle");
  return {
    possible: layout?.records !== undefined,
    selected,
    placeOf,
    grab(k, down) {
      const [handle, drag] = [down.currentTarget as SVGElement, startMove(k)];
      select(k);
      handle.setPointerCapture(down.pointerId);
      const box = handle.ownerSVGElement?.getBoundingClientRect();
      let dragged = false;
      handle.onpointermove = (move) => {
        dragged ||= Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY) > 4;
        if (dragged && box) drag?.to(under(box, move));
      };
      handle.onpointerup = handle.onpointercancel = () => {
        handle.onpointermove = null;
      };
    },
    release: (event) => void (onHandle(event) || select(-1)),
    step(by) {
      // With nothing selected, a step forward goes to the first point and a step back to the last.
      const from = index < 0 && by < 0 ? 0 : index;
      select(by ? (from + by + points.length) % points.length : -1);
    },
    nudge([dx, dy]) {
      if (nudging.current?.index !== index || !nudging.current.isAlive()) nudging.current = startMove(index);
      const move = nudging.current;
      const stride = Math.max(10 ** -decimals, 10 ** Math.floor(Math.log10(20 / view.unit)));
      const moved = (value: number, by: number): number => (by ? snap(value + by * stride) : value);
      move?.to([moved(move.at[0], dx), moved(move.at[1], dy)]);
    },
    addAt(event) {
      if (event && onHandle(event)) return;
      const middle: XY = [snap(view.x.invert(view.width / 2)), snap(view.y.invert(view.height / 2))];
      write(text?.add(wrapped(drawing, event ? placeOf(event) : middle)));
      select(points.length, points.length + 1);
    },
    remove() {
      if (selected) write(text?.remove(index));
      select(-1);
    },
  };
}
