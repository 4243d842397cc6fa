/** Writes a line of an option that holds a list. */
export const csvLine = (fields: string[]): string =>
  fields.map((field) => (/[",;\t]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field)).join(",");
