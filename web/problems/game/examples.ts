import type { View } from "../../ui/view";

/** 102 fingers, of which the first pays the most: the mix that makes every row pay the same would need a negative probability. */
const FINGERS = 102;
const line = (i: number): string => {
  const other = i === 0 ? "10 " : "0 ";
  return `${other.repeat(i)}1000 ${other.repeat(FINGERS - 1 - i)}`.trimEnd();
};

export const examples: View["examples"] = [
  { name: "example.penalty" },
  { name: "example.rps" },
  { name: "example.morra" },
  { name: "example.blotto" },
  { name: "example.graph", input: "5 -1 2 6\n-2 6 0 4\n" },
  { name: "example.mixDominance", input: "6 0 4\n0 6 5\n2 2 7\n" },
  { name: "example.saddle", input: "3 1 8\n6 5 7\n9 2 0\n" },
];

export const contest: NonNullable<View["contest"]> = {
  title: "game.contest",
  statement: ["game.story", "game.format", "game.source"],
  examples: [
    { name: "example.casino", input: "4\n1000 7 0 10\n2 1000 9 4\n10 1 1000 6\n0 3 5 1000\n" },
    {
      name: "example.fingers",
      input: `${FINGERS}\n${Array.from({ length: FINGERS }, (_, i) => line(i)).join("\n")}\n`,
    },
  ],
  roundSizes: [2, 3, 3, 4],
};

export const forms: View["forms"] = [{ name: "form.payoffs" }, { name: "form.gameBare" }];
