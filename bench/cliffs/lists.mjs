/** Assignments given as lists, and their next best plans. @type {Record<string, import("../workloads.mjs").Cliff>} */
export const LISTS = {};
