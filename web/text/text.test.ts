import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import answers from "../../internal/catalogue/answers.json";
import steps from "../../internal/catalogue/steps.json";
import { FAMILIES, PROBLEMS, READING, VALUES } from "../engine/options";
import { UserError } from "./errors";
import { SLOTS_FILE, slotsSource } from "./generate";
import { figure, say, setLanguage, t } from "./text";
import { wording } from "./wording";

const VARIANT = /^(contest|titled)\./;

test("slots.ts agrees with the catalogue", () => {
  assert.equal(readFileSync(SLOTS_FILE, "utf8"), slotsSource(), 'slots.ts is stale: run "make generate"');
});

test("a missing code or value does not compile", () => {
  // @ts-expect-error: there is no such code
  assert.equal(t("game.nothing"), "game.nothing");
  // @ts-expect-error: n is missing
  assert.equal(t("steps.count", { k: 1 }), "Step 1 of .");
  // @ts-expect-error: reason is missing
  assert.equal(say(new UserError("action.failed")), "That did not work: ");
});

test("a message with parts keeps its other values", () => {
  const parts = [{ code: "center.noGrid", message: "" }];
  const args = { example: "U, L" };
  assert.match(say({ code: "answer.example", message: "", args, parts }), /^In a straight .*“U, L”/);
});

test("every code of the page is used", () => {
  const web = new URL("..", import.meta.url);
  const source = readdirSync(web, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(tsx?|js)$/.test(name) && !/(slots|\.test)\.ts$/.test(name))
    .map((name) => readFileSync(new URL(name, web), "utf8"))
    .join("\n");
  // A template literal such as `${problem}.tab` uses every code that it could spell.
  const patterns = [...source.matchAll(/`((?:[\w.]|\$\{[^}]*\})+)`/g)]
    .map(([, literal = ""]) => literal.split(/\$\{[^}]*\}/))
    .filter((fixed) => /\w/.test(fixed.join("")))
    .map((fixed) => new RegExp(`^${fixed.map((part) => part.replaceAll(".", "\\.")).join("[\\w-]+")}$`));
  const used = (code: string): boolean =>
    source.includes(`"${code}"`) || patterns.some((pattern) => pattern.test(code));
  assert.deepEqual(
    Object.keys(wording).filter(
      (code) => !used(code.replace(/^((?:example|form)\..*)\.(story|text)$/, "$1")) && !VARIANT.test(code),
    ),
    [],
  );
});

test("a variant rewords a code, with no values but that code's and the headings", () => {
  const catalogue: Record<string, string[]> = { ...answers, ...steps, ...wording };
  const slotsOf = (code: string): string[] => catalogue[code]?.join().match(/(?<=\{)\w+/g) ?? [];
  for (const variant of Object.keys(wording).filter((code) => VARIANT.test(code))) {
    const code = variant.replace(VARIANT, "");
    assert.ok(code in catalogue, variant);
    const known = [...slotsOf(code), "rowTitle", "colTitle"];
    assert.deepEqual(
      slotsOf(variant).filter((slot) => !known.includes(slot)),
      [],
      variant,
    );
  }
});

test("every code that is spelled from the solvers' lists is worded", () => {
  // What a sheet hides is never offered, only asked about.
  const offers = READING.filter((name) => !name.startsWith("hidden")).flatMap((name) => {
    const values: readonly string[] = VALUES[name];
    return values.length ? values.map((value) => `offer.${name}.${value}`) : [`offer.${name}`];
  });
  const menus = READING.flatMap((name) => {
    const values: readonly string[] = VALUES[name];
    return values.flatMap((value) => [`reading.${name}`, `reading.${name}.${value}`]);
  });
  const problems = PROBLEMS.map((problem) => `offer.problem.${problem}`);
  const families = PROBLEMS.flatMap((problem) => FAMILIES[problem].map((family) => `family.${family}`));
  assert.deepEqual(
    [...offers, ...menus, ...problems, ...families].filter((code) => !(code in wording)),
    [],
  );
});

test("a count takes its word form in each language", async () => {
  const sizes = (): string[] => [1, 3, 11, 21].map((n) => t("drafts.size", { n }));
  assert.deepEqual(sizes(), ["1 character", "3 characters", "11 characters", "21 characters"]);
  await setLanguage("ru");
  assert.deepEqual(sizes(), ["1 символ", "3 символа", "11 символов", "21 символ"]);
});

test("Russian word forms are those of Unicode's plural rules", async () => {
  await setLanguage("ru");
  const rules = new Intl.PluralRules("ru");
  const forms: Record<string, string> = { one: "символ", few: "символа", many: "символов", other: "символа" };
  for (let n = -30; n < 230; n += 0.5)
    assert.equal(t("drafts.size", { n }), `${String(n).replace(".", ",")} ${forms[rules.select(n)]}`);
});

test("Russian writes decimal commas and its own units, but not in what it quotes", async () => {
  await setLanguage("ru");
  assert.deepEqual(["≈-1.5", "(1.5, 2)", "12.5 km", "2:13.5", "Room 1.2 (0.5, 1)"].map(figure), [
    "≈-1,5",
    "(1,5; 2)",
    "12,5 км",
    "2:13,5",
    "Room 1.2 (0,5; 1)",
  ]);
  assert.match(
    say({ code: "answer.falseValue", args: { row: "1.2", col: "3.4", value: "5.6", said: "7.8" } }),
    /1\.2.*3\.4.*5,6.*7,8/,
  );
});
