import type { View } from "../../ui/view";

export const examples: View["examples"] = [
  { name: "example.warehouses", input: { key: "example.warehouses.text" } },
  { name: "example.seminar", input: { key: "example.seminar.text" }, options: { perColumn: "3" } },
  {
    name: "example.reviewers",
    input: { key: "example.reviewers.text" },
    options: { perRow: "2-3", perColumn: "2", once: "yes" },
  },
];

export const forms: View["forms"] = [
  { name: "form.margins", input: { key: "form.margins.text" }, options: { sense: "min" } },
  { name: "form.lists", input: { key: "form.lists.text" }, options: { sense: "min" } },
  { name: "form.ranked", input: { key: "form.ranked.text" } },
  { name: "form.words", input: { key: "form.words.text" } },
];
