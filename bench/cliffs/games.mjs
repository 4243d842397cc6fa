/** Games with a structure that floats find hard. @type {Record<string, import("../workloads.mjs").Cliff>} */
export const GAMES = {};
