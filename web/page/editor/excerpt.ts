/** The part of a text that the editor holds: all of it, or of a huge one a stretch around one place. */
import { MAX_EDITABLE } from "../../state/doc";

/** How many characters are shown on each side of the place. */
const REACH = 10_000;

/** `line` and `column` are where it starts, counted from 1 and in characters, as in a message. */
export interface Excerpt {
  from: number;
  to: number;
  line: number;
  column: number;
}

/** Returns the number and the start of the last line that is not past the given line and offset. */
function lastLine(text: string, most: number, offset: number): [line: number, start: number] {
  const ending = /\r\n?|\n/g;
  let [line, start] = [1, 0];
  while (line < most && ending.test(text) && ending.lastIndex <= offset) [line, start] = [line + 1, ending.lastIndex];
  return [line, start];
}

const widthAt = (text: string, at: number): number => ((text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1);

/** Returns the offset of a message's place. */
export function offsetOf(text: string, line: number, column: number): number {
  let [, at] = lastLine(text, line, text.length);
  for (let k = 1; k < column; k++) at += widthAt(text, at);
  return Math.min(at, text.length);
}

/** Returns the excerpt that shows an offset. It is of whole lines, unless they are too long. */
export function excerptAt(text: string, offset: number): Excerpt {
  if (text.length <= MAX_EDITABLE) return { from: 0, to: text.length, line: 1, column: 1 };
  const reached = Math.max(0, offset - REACH);
  let [line, from] = lastLine(text, Infinity, reached);
  let column = 1;
  if (reached - from > REACH) for (; from < reached; column++) from += widthAt(text, from);
  const end = Math.min(text.length, offset + REACH);
  const lineEnd = Object.assign(/\r|(?<!\r)\n|$/g, { lastIndex: end }).exec(text)?.index ?? end;
  return { from, to: lineEnd - end > REACH ? end + widthAt(text, end) : lineEnd, line, column };
}
