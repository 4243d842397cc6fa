import type { View } from "../../ui/view";

export const examples: View["examples"] = [
  { name: "example.rota", options: { sense: "min" } },
  { name: "example.crowded", options: { sense: "min" } },
  { name: "example.homework", input: "14 5 8 7\n2 12 6 5\n7 8 3 9\n2 4 6 10\n", options: { sense: "min" } },
];

export const contest: NonNullable<View["contest"]> = {
  title: "assignment.contest",
  statement: ["assignment.story", "assignment.format", "assignment.source"],
  examples: [
    { name: "example.debts", input: "4\n7 2 9 4\n6 8 3 5\n1 9 7 2\n8 4 6 3\n" },
    { name: "example.heavy", input: "3\n1 2 90\n3 1 80\n2 2 70\n" },
  ],
  roundSizes: [3, 3, 2, 3, 4],
};

export const forms: View["forms"] = [
  { name: "form.named", options: { sense: "min" } },
  { name: "form.bare", options: { sense: "min" } },
  { name: "form.pairs", options: { sense: "min" } },
  { name: "form.array", options: { sense: "min" } },
];
