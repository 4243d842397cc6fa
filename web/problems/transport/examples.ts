import type { View } from "../../ui/view";

export const examples: View["examples"] = [
  { name: "example.warehouses" },
  { name: "example.seminar", options: { perColumn: "3" } },
  {
    name: "example.reviewers",
    options: { perRow: "2-3", perColumn: "2", once: "yes" },
  },
];

export const forms: View["forms"] = [
  { name: "form.margins", options: { sense: "min" } },
  { name: "form.lists", options: { sense: "min" } },
  { name: "form.ranked" },
  { name: "form.words" },
];
