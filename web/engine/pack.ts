/** Copies a caller's arrays into what solvers/internal/input/packed reads. That package describes the form, and judges it. */
import { MAX_INPUT_BYTES } from "./protocol";
import type { DataRequest, Request } from "./saddle";

const MAGIC = Uint8Array.of(0xff, ...new TextEncoder().encode("packed\n"));
const HEADER_WORDS = 10;
const WORD = Float64Array.BYTES_PER_ELEMENT;
/** Rows, cells, and the two numbers of a pair. */
const MAX_RANK = 3;

type List = ArrayLike<unknown>;

const isList = (value: unknown): value is List =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** Reports whether a list is a typed array whose items can be copied as they are. */
const holdsOnlyNumbers = (list: List): list is Float64Array =>
  !Array.isArray(list) && typeof list[0] === "number" && !(list as Float64Array).includes(Number.NaN);

/** Writes a value as JavaScript prints it, but names an object only by its kind. */
const print = (value: unknown): string =>
  Object(value) === value ? Object.prototype.toString.call(value) : String(value);

/** Returns the lengths of a list, of its first item, and so on. */
function shapeOf(value: unknown, rank = MAX_RANK): number[] {
  return rank > 0 && isList(value) ? [value.length, ...shapeOf(value[0], rank - 1)] : [];
}

/** Copies cells in order, up to the first list that does not fit the shape. */
class Packer {
  count = 0;
  misfit = { depth: 0, found: 0, need: 0 };
  readonly texts: string[] = [];
  private textLength = 0;

  constructor(private readonly cells: Float64Array) {}

  /** Reports whether a value has the shape from a depth on. */
  add(value: unknown, shape: number[], depth = 0): boolean {
    const need = shape[depth] ?? 0;
    if (!isList(value) || value.length !== need) {
      this.misfit = { depth, found: isList(value) ? value.length : -1, need };
      return false;
    }
    if (depth === shape.length - 1) {
      this.addCells(value);
      return true;
    }
    for (let k = 0; k < need; k++) if (!this.add(value[k], shape, depth + 1)) return false;
    return true;
  }

  private addCells(list: List): void {
    const { cells, count } = this;
    this.count += list.length;
    if (holdsOnlyNumbers(list)) {
      cells.set(list, count);
      return;
    }
    for (let k = 0; k < list.length; k++) {
      const cell = list[k];
      cells[count + k] = typeof cell === "number" && !Number.isNaN(cell) ? cell : this.wordFor(cell);
    }
  }

  private wordFor(cell: unknown): number {
    if (cell === null) return Number.POSITIVE_INFINITY;
    if (typeof cell === "bigint" && Number.isSafeInteger(Number(cell))) return Number(cell);
    // Past the limit the input is refused, whatever else it holds.
    if (this.textLength <= MAX_INPUT_BYTES) {
      const text = print(cell).slice(0, MAX_INPUT_BYTES).replaceAll("\0", "\uFFFD");
      this.texts.push(text);
      this.textLength += text.length + 1;
    }
    return Number.NaN;
  }
}

function tablesOf(input: unknown): List[] {
  const { row, col } = Object(input);
  if (isList(input)) return [input];
  if (isList(row) && isList(col)) return [row, col];
  throw new TypeError("The request's input must be a string, an array, a typed array or { row, col }.");
}

/** Returns a request's shape. One of the wrong type becomes one that the solvers refuse. */
function checked(shape: unknown): number[] {
  const sizes = isList(shape) && shape.length > 1 && shape.length <= MAX_RANK ? Array.from(shape) : [];
  return sizes.every((size) => Number.isSafeInteger(size) && Number(size) >= 0) ? sizes.map(Number) : [];
}

/** Packs an input that is not text. It reads the caller's arrays only during the call. */
function pack(input: unknown, givenShape: unknown): ArrayBuffer {
  const tables = tablesOf(input);
  const shape = givenShape == null ? shapeOf(tables[0]) : checked(givenShape);
  const size = shape.reduce((product, length) => product * length, 1);
  // The solvers refuse the others by their shape alone.
  const isCopied = shape.length > 1 && size > 0 && tables.length * size * WORD <= MAX_INPUT_BYTES;
  const words = new Float64Array(HEADER_WORDS + (isCopied ? tables.length * size : 0));
  const packer = new Packer(words.subarray(HEADER_WORDS));
  const isFlat = (table: List): boolean => givenShape != null && !isList(table[0]);
  if (isCopied) tables.every((table) => packer.add(table, isFlat(table) ? [size] : shape));

  const { count, misfit, texts } = packer;
  const [rows = 0, cols = 0, parts = 1] = shape;
  words.set([tables.length, shape.length, rows, cols, parts, count, misfit.depth, misfit.found, misfit.need], 1);
  const head = new Uint8Array(words.buffer, 0, (HEADER_WORDS + count) * WORD);
  head.set(MAGIC);
  if (head.length === words.byteLength && texts.length === 0) return words.buffer;
  const tail = new TextEncoder().encode(texts.join("\0"));
  const bytes = new Uint8Array(head.length + tail.length);
  bytes.set(head);
  bytes.set(tail, head.length);
  return bytes.buffer;
}

/**
 * Writes an amount as one item of a list: separators become "?", which the solvers refuse. 1.125 becomes 1.1250,
 * since beside a text with decimal commas it would be read as 1125.
 */
const printAmount = (amount: unknown): string =>
  print(amount)
    .replace(/^$|[\s,;()[\]{}]/g, "?")
    .replace(/\.\d{3}$/, "$&0");

/** Writes amounts as the options `perRow` and `perColumn` take them, and leaves anything else for the solvers to refuse. */
function amountsText(amounts: DataRequest["perRow"]): string | undefined {
  if (typeof amounts === "number" || typeof amounts === "bigint") return printAmount(amounts);
  if (!isList(amounts) || amounts.length > MAX_INPUT_BYTES / WORD) return amounts as string | undefined;
  const write = (item: unknown): string =>
    isList(item) && item.length === 2 ? Array.from(item, printAmount).join("-") : printAmount(item);
  return `[${Array.from(amounts, write).join("; ")}]`;
}

/** Returns a request as the engine takes it. */
export function packed({
  input = "",
  shape,
  perRow,
  perColumn,
  ...rest
}: DataRequest): Omit<Request, "input"> & { input: string | ArrayBuffer } {
  return {
    ...rest,
    input: typeof input === "string" ? input : pack(input, shape),
    perRow: amountsText(perRow),
    perColumn: amountsText(perColumn),
  };
}
