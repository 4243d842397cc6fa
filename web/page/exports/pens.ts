import type { DotPen, LinePen } from "../../ui/description/blocks";

/** The colours of a graph that stands on white paper. */
export const COLOURS = { ink: "1A1F27", muted: "565F6D", faint: "DDE1E7", accent: "1D5FD1", wash: "A7C7FB" } as const;

interface Pen {
  colour: keyof typeof COLOURS;
  /** The width of its stroke, in pixels. A pen without one fills. */
  width?: number;
  dashed?: boolean;
}

export const PENS: Record<LinePen | DotPen, Pen> = {
  grid: { colour: "faint", width: 1 },
  line: { colour: "muted", width: 1 },
  bold: { colour: "accent", width: 3.5 },
  dashed: { colour: "ink", width: 2, dashed: true },
  guide: { colour: "muted", width: 1, dashed: true },
  point: { colour: "ink" },
  ring: { colour: "ink", width: 1.5 },
  best: { colour: "accent" },
  spot: { colour: "wash" },
};
