import type { View } from "../../ui/view";

export const examples: View["examples"] = [
  { name: "example.depots" },
  { name: "example.shops", options: { objective: "total", weights: "4" } },
  { name: "example.gravity", options: { metric: "squared", weights: "4" } },
  { name: "example.sites", options: { objective: "total", metric: "euclid", weights: "4" } },
  { name: "example.towns", options: { metric: "euclid", coordinates: "degrees" } },
];

export const contest: NonNullable<View["contest"]> = {
  title: "center.contest",
  statement: ["center.story", "center.format", "center.source"],
  examples: [
    { name: "example.kitchen", input: "6\n-4 1\n2 6\n7 3\n3 -2\n0 0\n-1 -3\n" },
    { name: "example.parity", input: "4\n0 0\n1 0\n0 1\n1 1\n" },
    { name: "example.negative", input: "2\n-7 -2\n-2 -6\n" },
  ],
  roundSizes: [3, 2, 2, 4, 3, 4],
};

export const forms: View["forms"] = [
  { name: "form.points" },
  { name: "form.namedPoints" },
  { name: "form.weighted", options: { objective: "total", weights: "4" } },
  { name: "form.degrees" },
];
