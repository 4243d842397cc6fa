/** The page's own wording: that around the input, that of its table, and that of the problems and their solutions. */
import page from "../../internal/catalogue/page.json";
import solution from "../../internal/catalogue/solution.json";
import table from "../../internal/catalogue/table.json";

export const wording = { ...page, ...table, ...solution };
