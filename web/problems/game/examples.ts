import type { View } from "../../ui/view";

/** 102 fingers, of which the first pays the most: the mix that makes every row pay the same would need a negative probability. */
const FINGERS = 102;
const prize = (i: number, j: number): number => (i === j ? 1000 : i === 0 ? 10 : 0);
const line = (i: number): string => Array.from({ length: FINGERS }, (_, j) => prize(i, j)).join(" ");

export const examples: View["examples"] = [
  { name: "example.casino", input: "4\n1000 7 0 10\n2 1000 9 4\n10 1 1000 6\n0 3 5 1000\n" },
  { name: "example.fingers", input: `${FINGERS}\n${Array.from({ length: FINGERS }, (_, i) => line(i)).join("\n")}\n` },
  { name: "example.rps", input: { key: "example.rps.text" } },
  { name: "example.morra", input: { key: "example.morra.text" } },
  { name: "example.blotto", input: { key: "example.blotto.text" } },
  { name: "example.graph", input: "5 -1 2 6\n-2 6 0 4\n" },
  { name: "example.mixDominance", input: "6 0 4\n0 6 5\n2 2 7\n" },
  { name: "example.saddle", input: "3 1 8\n6 5 7\n9 2 0\n" },
];
