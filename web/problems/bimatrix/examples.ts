import type { View } from "../../ui/view";

export const examples: View["examples"] = [
  { name: "example.stag", input: { key: "example.stag.text" } },
  { name: "example.dilemma", input: { key: "example.dilemma.text" } },
  { name: "example.coordination", input: { key: "example.coordination.text" } },
  { name: "example.chicken", input: { key: "example.chicken.text" } },
  { name: "example.entry", input: { key: "example.entry.text" } },
];

export const forms: View["forms"] = [
  { name: "form.twoPayoffs", input: { key: "form.twoPayoffs.text" } },
  { name: "form.twoTables", input: { key: "form.twoTables.text" } },
];
