/** Fits texts into a picture. */

/** About the width of a digit at the pictures' font size, in pixels. */
export const DIGIT = 8.4;

/** With more cells than this, numbers would be too slow to draw and too many to read. */
export const MOST_NUMBERS = 625;

/** Shortens a name in its middle, since names often differ only at the end. */
export function clip(text: string, length: number): string {
  const characters = [...text];
  const tail = Math.floor(length / 3);
  return characters.length > length
    ? [...characters.slice(0, length - tail - 1), "…", ...characters.slice(-tail)].join("")
    : text;
}

/** Returns a text's width in digits. Capitals, signs and the letters of other scripts are wider. */
const widthOf = (text: string): number => text.length + 0.35 * (text.match(/[^a-z\d\s.,:/-]|[mw]/g)?.length ?? 0);

export const longest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);

export const indices = (n: number): number[] => Array.from({ length: n }, (_, k) => k);
