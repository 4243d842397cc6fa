/** The options that hold a list, with an item on each line. */

/** Returns the lines that are not blank. */
export const linesOf = (option = ""): string[] => option.split(/\r?\n/).filter((line) => line.trim());

/** Writes a line with commas between its fields. */
export const csvLine = (fields: string[]): string =>
  fields.map((field) => (/[",;\t]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field)).join(",");
