/** @type {(rows: number, cols: number, cell: (i: number, j: number) => unknown) => string} */
export const table = (rows, cols, cell) =>
  `${Array.from({ length: rows }, (_, i) => Array.from({ length: cols }, (_, j) => cell(i, j)).join(" ")).join("\n")}\n`;
