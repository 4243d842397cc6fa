import assert from "node:assert/strict";
import { test } from "node:test";
import { pin, readRule, withPin, writeRule } from "./limits";

test("a rule is read as it is written, whatever its names hold", () => {
  for (const rule of [
    { row: "", col: "@*", least: "", most: "9" },
    { row: 'Lee, "Ann"', col: "Dock; A", least: "1", most: "1" },
    { row: "@7a", col: "*", least: "2.5", most: "" },
  ])
    assert.deepEqual(readRule(writeRule(rule)), rule);
  assert.equal(readRule("Ada,Yard,at least 1"), undefined);
});

test("a pin takes the place of those that it contradicts", () => {
  const limits = ",@*,9\nAda,Yard,1-1\nAda,Dock,0\nBo,Dock,1-1";
  assert.equal(withPin(limits, pin("Ada", "Dock", true), true), ",@*,9\nBo,Dock,1-1\nAda,Dock,1-1");
  assert.equal(withPin(limits, pin("Ada", "Mill", true), false), `${limits}\nAda,Mill,1-1`);
  assert.equal(withPin(limits, pin("Ada", "Mill", false), true), `${limits}\nAda,Mill,0`);
});
