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
