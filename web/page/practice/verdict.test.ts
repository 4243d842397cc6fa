import assert from "node:assert/strict";
import { test } from "node:test";
import { forPractice } from "./verdict";

const told = (reason, verdict = "wrong") => forPractice({ verdict, reason }).reason;

test("a reason gives way to its wording for practice, in any verdict", () => {
  const practice = { code: "discreet" };
  for (const verdict of ["wrong", "accepted"]) assert.equal(told({ code: "telling", practice }, verdict), practice);
});

test("a reason that is not marked tells nothing, also as a part of a broken rule", () => {
  const unmarked = { code: "some.check.new" };
  assert.equal(told(unmarked).code, "practice.wrong");
  const whole = told({ code: "rule", breaksRule: true, parts: [unmarked] });
  assert.deepEqual([whole.code, whole.parts[0].code], ["rule", "practice.wrong"]);
});

test("no claim gives the optimum away, nor does a right one what is missing", () => {
  const claims = [{ name: { code: "claim.plan" }, holds: true, reason: { code: "telling" } }];
  assert.equal(forPractice({ verdict: "wrong", reason: {}, claims }).claims[0].reason.code, "practice.wrong");
  assert.equal(forPractice({ verdict: "accepted", reason: {}, claims, missing: {} }).reason.code, "practice.right");
});
