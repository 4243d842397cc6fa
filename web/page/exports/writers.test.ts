import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { LANGUAGES, setLanguage } from "../../text/text";
import { type Block, entry, list, type Mark, paragraph, type Table } from "../../ui/description/blocks";
import { pieces, widthOf } from "../../ui/description/pieces";
import { latex } from "./latex";
import { markdown } from "./markdown";
import { graphAsSvg } from "./svg";
import { texText } from "./tex";

const MARKS: Mark[] = ["marked", "tight", "changed", "strong", "ticked", "across", "down"];

const tableOf = (names: string[], cols: number, text: string, marks: Mark[] = []): Table => ({
  kind: "table",
  label: "",
  head: [entry(""), ...Array.from({ length: cols }, (_, j) => entry(String(j)))],
  rows: names.map((name) => [entry(name), ...Array.from({ length: cols }, () => ({ text, marks }))]),
  marginRows: 1,
  marginCols: 1,
});

const graphOf = (name: string): Block & { kind: "graph" } => ({
  kind: "graph",
  label: name,
  x: { title: name, range: [0, 1], tick: [0.5, "1/2"] },
  y: { title: name, range: [-1e300, 1e300] },
  lines: [
    {
      pen: "bold",
      points: [
        [0, 0],
        [1, 1e300],
      ],
      name,
    },
  ],
  dots: [{ pen: "ring", at: [0, 0], name }],
});

/** Every character of the basic plane, and a few beyond it, in short words. */
const EVERYTHING = [...Array.from({ length: 0x10000 }, (_, code) => code), 0x1d400, 0x1f600, 0xe0041, 0x10ffff]
  .map((code) => String.fromCodePoint(code))
  .join("")
  .match(/.{1,16}/gsu) as string[];

test("common signs are set as they look, and the rest by their codes", () => {
  assert.equal(texText("A₁ β ≥ -2 m²"), "A\\textsubscript{1} $\\beta$ $\\ge$ $-$2 m\\textsuperscript{2}");
  assert.equal(texText("1½ й é a--b"), "1\\textsuperscript{1}/\\textsubscript{2} й \\'{e} a-{}-b");
  assert.equal(texText("ά"), "$\\acute{\\alpha}$");
  assert.match(texText("₽"), /\\rule.*P/);
  assert.match(texText("中"), /U\+4E2D/);
});

test("LaTeX is left no character but ASCII and Cyrillic, and no command of the user's", () => {
  assert.doesNotMatch(EVERYTHING.map(texText).join(""), /[^\n -~\p{Script=Cyrillic}]/u);
  assert.equal(texText("＼end％"), "\\textbackslash{}end\\%");
});

const hasLatex = spawnSync("kpsewhich", ["tikz.sty", "t2aenc.def", "russianb.ldf"]).status === 0;

for (const tongue of LANGUAGES)
  test(`pdflatex sets every character, block and mark within the page (${tongue})`, { skip: !hasLatex }, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "saddle-"));
    t.after(() => rmSync(folder, { recursive: true }));
    // Ideographs and syllables all go the same way, so a few stand for them.
    const words = EVERYTHING.filter((word, k) => k % 100 === 0 || !/^[\u3400-\uF8FF]+$/.test(word));
    const names = ["[1]", "*", '"a', "\\end{tabular}", "ß₽β\u0301", "W".repeat(5000)];
    await setLanguage(tongue);
    const source = latex([
      { kind: "heading", text: "β₁ ₽ é" },
      ...words.map((word) => paragraph([...word].join(" "))),
      paragraph("9".repeat(300_000)),
      ...list("", ["a", "b"], names, (name) => [name, name]),
      tableOf(names, 40, "-1234567/7654321", MARKS),
      graphOf("ß₽β];%"),
      { kind: "legend", items: [...MARKS, "ring" as const, "guide" as const].map((sign) => [sign, sign]) },
    ]);
    await setLanguage("en");
    writeFileSync(join(folder, "all.tex"), source);
    const flags = ["-interaction=nonstopmode", "-halt-on-error", "-draftmode", "all.tex"];
    const { status, stdout } = spawnSync("pdflatex", flags, { cwd: folder, encoding: "latin1" });
    assert.equal(status, 0, stdout.slice(-1500));
    assert.deepEqual(stdout.match(/Overfull.*/g), null);
  });

test("the user's text stays text in Markdown and SVG", () => {
  const written = markdown([
    paragraph("1. <b>*a*</b>\n# www.a.b http://c"),
    tableOf([" a|b "], 1, "5", ["across", "down"]),
  ]);
  assert.match(written, /^1\\\. \\<b\\>\\\*a\\\*\\<\/b\\> \\# www\\\.a\.b http\\:\/\/c\n/);
  assert.match(written, /\| a\\\|b \| ~~5~~ \|/);
  assert.match(graphAsSvg(graphOf("<a>\u0001")), />&#60;a&#62; </);
});

test("a wide table is cut into pieces that fit, and each column is in one of them", () => {
  for (const cols of [1, 5, 6, 7, 41]) {
    const whole = tableOf(["a name"], cols, "-1234567/7654321");
    const cut = pieces(whole);
    assert.deepEqual(
      cut.flatMap(({ head }) => head.slice(1)),
      whole.head.slice(1),
    );
    assert.ok(cut.every((piece) => widthOf(piece) < 130 && piece.rows[0]?.[0]?.text === "a name"));
    assert.deepEqual(
      cut.map(({ marginCols }) => marginCols).reverse(),
      cut.map((_, k) => (k ? 0 : 1)),
    );
  }
});

test("a list that is cut says so", () => {
  const written = markdown(list("", ["n"], Array(10_002).fill("7"), (text) => [text]));
  assert.equal(written.match(/\| 7 \|/g)?.length, 10_000);
  assert.match(written, /2 more rows are left out/);
});
