import assert from "node:assert/strict";
import { test } from "node:test";
import answers from "../../../internal/catalogue/answers.json";
import messages from "../../../internal/catalogue/messages.json";
import { wording } from "../../text/wording";
import { BREAKS_A_RULE, forPractice, REWORDED } from "./verdict";

const catalogue = { ...answers, ...messages, ...wording };
const slotsOf = (code) => catalogue[code][0].match(/\{\w+\}/g) ?? [];

test("every listed reason exists, and has the values that its rewording needs", () => {
  for (const code of [...BREAKS_A_RULE, ...Object.keys(REWORDED)]) assert.ok(code in catalogue, code);
  for (const [code, reworded] of Object.entries(REWORDED)) {
    const missing = slotsOf(reworded).filter((slot) => !slotsOf(code).includes(slot));
    assert.deepEqual(missing, [], code);
  }
});

test("a reason that is not listed tells nothing, also as a part of a listed one", () => {
  const unlisted = { code: "some.check.new", message: "" };
  const told = (reason) => forPractice({ verdict: "wrong", reason }).reason;
  assert.equal(told(unlisted).code, "practice.wrong");
  assert.equal(told({ code: "center.check.readAs", message: "", parts: [unlisted] }).parts[0].code, "practice.wrong");
});
