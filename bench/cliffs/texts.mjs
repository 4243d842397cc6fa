/** Inputs and answers that are awkward to read. @type {Record<string, import("../workloads.mjs").Cliff>} */
export const TEXTS = {};
