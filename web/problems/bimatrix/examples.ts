import type { View } from "../../ui/view";

export const examples: View["examples"] = [
  { name: "example.stag" },
  { name: "example.dilemma" },
  { name: "example.coordination" },
  { name: "example.chicken" },
  { name: "example.entry" },
];

export const forms: View["forms"] = [{ name: "form.twoPayoffs" }, { name: "form.twoTables" }];
