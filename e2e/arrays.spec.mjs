/** Arrays as the input of saddle.js. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, expect, test } from "./fixtures.mjs";

let saddle;
test.beforeAll(async () => {
  saddle = await (await import(pathToFileURL(join(DIST, "saddle.js")))).load();
});
test.afterAll(() => saddle.close());

const solve = (problem, input, fields) => saddle.solve({ problem, input, ...fields });
const rows = (text) => text.split(";").map((row) => row.trim().split(" ").map(Number));
const PLAIN = { sizeLine: "no", header: "no", index: "no", totals: "no" };

test("every kind of array gives the response that its text does", async () => {
  const table = rows("7 -2 4; -1 3 9; 6 8 -6");
  const typed = (Type, cell = Number) => [
    [table.map((row) => Type.from(row, cell))],
    [Type.from([0, ...table.flat()], cell).subarray(1), { shape: [3, 3] }],
  ];
  const forms = [
    [table],
    [table, { shape: [3, 3] }],
    [table.flat(), { shape: [3, 3] }],
    [table.map((row) => row.map(String))],
    ...[Float64Array, Float32Array, Int32Array, Int8Array].flatMap((Type) => typed(Type)),
    ...typed(BigInt64Array, BigInt),
  ];
  for (const problem of ["assignment", "game", "transport"]) {
    const asked = { want: ["steps", "unique"], format: "csv", answer: "24", as: "value" };
    const expected = await solve(problem, JSON.stringify(table), asked);
    expect(expected.verified).toBe(true);
    for (const [input, fields] of forms) expect(await solve(problem, input, { ...asked, ...fields })).toEqual(expected);
    expect((await solve(problem, table, { want: ["picture"] })).extras.picture.heat.rows).toBe(3);
  }
});

test("a float means what JavaScript prints", async () => {
  const bits = new BigUint64Array(1);
  const anyFloat = () => {
    bits[0] = bits[0] * 6364136223846793005n + 1442695040888963407n;
    return new Float64Array(bits.buffer)[0];
  };
  const edges = [0.1, 0.1 + 0.2, -0, 1e-7, 1e21, 1e23, 2 ** 53, 2 ** 53 + 2, -(2 ** 63), 999999999.999999, 1e9 + 0.1];
  const extremes = [Number.MIN_VALUE, Number.MAX_VALUE, Math.fround(0.1)];
  const others = Array.from({ length: 100 }, (_, k) => [anyFloat(), k / 7, -k * 1.01]).flat();
  for (const x of [...edges, ...extremes, ...others].filter(Number.isFinite)) {
    const { value, number } = await solve("assignment", [[x]]);
    expect([value, number], String(x)).toEqual([(await solve("assignment", `[[${x}]]`, PLAIN)).value, x + 0]);
  }
  expect((await solve("assignment", [Float32Array.of(0.1)])).value).toBe("2500000037252903/25000000000000000");
  const mixed = [
    [2n ** 70n + 1n, null, null],
    [null, "1/3", null],
    [null, null, 0.5],
  ];
  expect((await solve("assignment", mixed)).value).toBe(`${6n * 2n ** 70n + 11n}/6`);
});

test("an array is the table, whatever its text would look like", async () => {
  for (const text of ["1 2 3; 4 5 9; 5 7 12", "0 1 2; 1 5 6; 2 7 9", "1 1 5; 1 2 6; 2 1 7; 2 2 9", "1; 5"]) {
    const table = rows(text);
    const { notes } = await solve("assignment", table);
    expect(notes.map((note) => note.message)).toEqual([`Read as ${table.length} × ${table[0].length}.`]);
  }
});

test("null and the infinities forbid a cell, and an infeasible table has no number", async () => {
  for (const mark of [null, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY]) {
    expect(await solve("assignment", [mark, 1, 2, 9], { shape: [2, 2] })).toMatchObject({ value: "3", number: 3 });
    const stuck = await solve("assignment", [mark, 1, mark, 9], { shape: [2, 2] });
    expect([stuck.value, "number" in stuck]).toEqual(["infeasible", false]);
  }
});

test("points, weights, pairs and amounts", async () => {
  expect(await solve("center", rows("0 0; 4 2"), { metric: "euclid" })).toMatchObject({ number: Math.sqrt(5) });
  const weighted = await solve("center", rows("0 0 0.5; 4 2 3; 9 9 1"), { objective: "total", weights: "3" });
  expect(weighted).toMatchObject({ value: "15", center: { x: "4", y: "2", place: "grid" } });

  const [row, col] = [rows("3 0 1; 0 2 1"), rows("2 0 -1; 0 3 -1")];
  const cells = row.map((line, i) => line.map((a, j) => [a, col[i][j]]));
  const { equilibria } = await solve("bimatrix", "(3,2) (0,0) (1,-1)\n(0,0) (2,3) (1,-1)");
  expect(equilibria).toHaveLength(3);
  for (const [input, shape] of [
    [cells],
    [{ row, col }],
    [cells.flat(2), [2, 3, 2]],
    [{ row: row.flat(), col }, [2, 3]],
  ])
    expect((await solve("bimatrix", input, { shape })).equilibria).toEqual(equilibria);

  const costs = rows("4 6; 5 3");
  const shipped = await solve("transport", costs, { perRow: [2, 500], perColumn: Int32Array.of(300, 202) });
  expect([shipped.number, shipped.notes.length]).toEqual([2 * 4 + 298 * 5 + 202 * 3, 1]);
  expect((await solve("transport", "4 6\n5 3", { perRow: 3, perColumn: [[4, 6], "1/2"] })).value).toBe("26");
  for (const perRow of [1.125, [1.125], [[1.125, 1.125]]])
    expect((await solve("transport", "0,5;1,5", { perRow, perColumn: 2000 })).value).toBe("9/16");
});

test("a bad array is refused with its place and a remedy", async () => {
  const square = rows("1 2; 3 4");
  const flat = (cell) => [[1, 2, cell, 4], { shape: [2, 2] }];
  const long = Array(100_000).fill(1);
  for (const [problem, input, fields, says] of [
    ["assignment", ...flat(Number.NaN), /^Row 2, column 1: "NaN" is not a number.*null if/],
    ["game", [Float64Array.of(1, Number.NaN)], {}, /^Row 1, column 2: "NaN" is not a number/],
    ["assignment", [Array(2)], {}, /^Row 1, column 1: "undefined" is not/],
    ["assignment", ...flat(true), /^Row 2, column 1: "true" is not/],
    ["assignment", ...flat(""), /^Row 2, column 1: "" is not/],
    ["assignment", ...flat("1\u00002"), /^Row 2, column 1: .* is not/],
    ["assignment", ...flat([3]), /^Row 2, column 1: "\[object Array\]" is not/],
    ["assignment", ...flat("1/0"), /^Row 2, column 1: "1\/0" divides by zero/],
    ["assignment", ...flat(10n ** 40n + 1n), /^Row 2, column 1: .* 40 significant digits/],
    ["game", ...flat(null), /^Row 2, column 1: null or an infinity forbids/],
    ["center", ...flat(Number.POSITIVE_INFINITY), /^Row 2, column 1: null or an infinity forbids/],
    ["game", rows("1 2; 3"), {}, /^Row 2, column 2: This row's length is 1, not 2/],
    ["game", rows("1 2; 3 4 5"), {}, /^Row 2, column 3: This row's length is 3, not 2/],
    ["game", [[1, 2], "34"], {}, /^Row 2, column 1: This row is not an array/],
    ["game", [[[1, 2, 3]]], {}, /^Row 1, column 1: This cell is an array/],
    ["game", [square], {}, /^Row 1, column 2: The payoffs .* add up to 7/],
    ["game", [], {}, /no cells/],
    ["game", [[]], {}, /no cells/],
    ["game", new Float64Array(4), {}, /flat.*"shape"/],
    ["center", [{ x: 1, y: 2 }], {}, /^Row 1, column 1: This row is not an array/],
    ["game", new Float64Array(4), { shape: [4] }, /"shape" must be whole/],
    ["game", new Float64Array(5), { shape: [2, 2] }, /length is 5, but the shape needs 4/],
    ["game", new Float64Array(4), { shape: [0.5, 8] }, /"shape" must be whole/],
    ["game", square, { skipRows: "1" }, /"skipRows" is for reading a text/],
    ["bimatrix", square, {}, /^Row 1, column 1: This cell is not a pair/],
    ["bimatrix", [rows("1 2 3"), rows("4 5 6")], {}, /not a pair.*"row" and "col"/],
    ["bimatrix", [[[1, 2], 3]], {}, /^Row 1, column 2: This cell is not a pair/],
    ["bimatrix", { row: square, col: rows("1 2; 3 x") }, {}, /^In the table "col": Row 2, column 2: "NaN"/],
    ["center", rows("1 2 3"), {}, /^Row 1, column 3: .*"weights"/],
    ["center", rows("1 2 3; 4 5 -0.5"), { weights: "3" }, /^Row 2, column 3: "-0.5" cannot be a weight/],
    ["center", square, { weights: "3" }, /no column of weights/],
    ["center", rows("1 2; 3 91"), { coordinates: "degrees" }, /^Row 2, column 2: /],
    ["transport", square, { perRow: [1, null] }, /rows' amounts: Item 2/],
    ["transport", square, { perRow: ["", 1, 2] }, /rows' amounts: Item 1/],
    ["transport", square, { perRow: ["1 2"] }, /rows' amounts: Item 1/],
    ["transport", square, { perColumn: [3] }, /columns' amounts: .*1.*2/],
    ["assignment", Array(100_000).fill(long), {}, /limit of 16000000 cells/],
    ["game", Array(11).fill(long), {}, /limit of 1000000 cells/],
    ["center", [], { shape: [5_000_001, 2] }, /limit of 5000000 points/],
    ["assignment", [Array(200).fill("1".repeat(1 << 20))], {}, /limit of 128 MiB/],
  ])
    expect.soft((await solve(problem, input, fields)).error?.message).toMatch(says);
  expect((await solve("game", rows("1 2; 3"))).error).toMatchObject({ code: "array.ragged", line: 2, column: 2 });
});

test("the caller's arrays are left alone, and are not read after the call", async () => {
  const [flat, perRow] = [Float64Array.of(1, 2, 3, 9), [1, 1]];
  const first = solve("transport", flat, { shape: [2, 2], perRow });
  flat[3] = perRow[0] = 0;
  const second = solve("assignment", flat, { shape: [2, 2], sense: "min" });
  expect([(await first).value, (await second).value, [...flat]]).toEqual(["5", "1", [1, 2, 3, 0]]);
});

test("arrays are taken in a browser too", async ({ page, site }) => {
  await page.goto(`${site}NOTICES.txt`);
  const { number, pairs } = await page.evaluate(async () => {
    const library = await (await import("./saddle.js")).load();
    return library.solve({ problem: "assignment", input: [Float64Array.of(0.1, 7), [null, "1/5"]] });
  });
  expect([number, pairs.length]).toEqual([0.3, 2]);
});
