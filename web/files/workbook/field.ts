/** Writes a cell as a field of tab-separated text. */
import { type CellObject, SSF, utils } from "@e965/xlsx";

const SECONDS_IN_DAY = 86_400;
const MILLISECONDS_IN_DAY = 1000 * SECONDS_IN_DAY;
/** A fraction of a day is seldom exact in binary, so a time is rounded to microseconds. */
const TICKS_IN_SECOND = 1e6;

/** Returns the cell's value, not what its format leaves of it. The format only tells numbers, times and dates apart. */
export function fieldOf(cell: CellObject, date1904: boolean): string {
  if (cell.t === "e") return cell.v === undefined ? "#VALUE!" : utils.format_cell(cell);
  if (cell.t === "b") return cell.v ? "TRUE" : "FALSE";
  if (cell.t === "z") return "";
  if (typeof cell.v !== "number") return textField(String(cell.v ?? ""));
  if (!Number.isFinite(cell.v)) return "#VALUE!";
  // Of the cells in a built-in East Asian or Thai format, the first comes with its shown text but no format.
  if (cell.z === undefined && /^\d+[/:-]\w+/.test(cell.w ?? "")) return cell.w ?? "";
  const format = String(cell.z ?? "");
  return SSF.is_date(format) ? momentField(cell.v, format, date1904) : numberField(cell.v);
}

/** Keeps a text on one line, and quotes it if it could pass for a comment or for code. */
export function textField(text: string): string {
  const line = text.replace(/\s*[\t\r\n]\s*/g, " ").trim();
  return /^[#%/[{]|"/.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
}

/** A spreadsheet stores 0.1 + 0.2 with seventeen digits, but means and shows fifteen. */
const numberField = (value: number): string => String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));

function momentField(days: number, format: string, date1904: boolean): string {
  // Quoted and escaped letters, colours and locales are no part of a date.
  const codes = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|AM\/PM|A\/P/gi, "");
  const onlyTime = /[hs]|\[m/i.test(codes) && (!/[dy]/i.test(codes) || days < 1);
  if (onlyTime) return timeField(days, /s\]?\.(0+)/i.exec(codes)?.[1]?.length ?? 0);
  // The date leaves fewer digits for the time.
  const moment = Math.round(days * MILLISECONDS_IN_DAY);
  const date = SSF.parse_date_code(Math.floor(moment / MILLISECONDS_IN_DAY), { date1904 });
  if (!date) return "######"; // as a spreadsheet shows a date outside its calendar
  const day = `${date.y}-${twoDigits(date.m)}-${twoDigits(date.d)}`;
  const time = (moment % MILLISECONDS_IN_DAY) / MILLISECONDS_IN_DAY;
  return time ? `${day} ${timeField(time, 0)}` : day;
}

/** Writes h:mm:ss, or m:ss.ff for less than an hour in a format that has decimals. */
function timeField(days: number, decimals: number): string {
  const ticks = Math.round(Math.abs(days) * SECONDS_IN_DAY * TICKS_IN_SECOND);
  const whole = Math.floor(ticks / TICKS_IN_SECOND);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const digits = String(TICKS_IN_SECOND + (ticks % TICKS_IN_SECOND)).slice(1);
  const fraction = digits.replace(/0+$/, "").padEnd(decimals, "0");
  const start = decimals && !hours ? minutes : `${hours}:${twoDigits(minutes)}`;
  return `${days < 0 ? "-" : ""}${start}:${twoDigits(whole % 60)}${fraction && `.${fraction}`}`;
}

const twoDigits = (count: number): string => String(count).padStart(2, "0");
