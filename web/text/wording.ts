/** The page's own wording: that around the input, and that of the problems and their solutions. */
import page from "../../internal/catalogue/page.json";
import solution from "../../internal/catalogue/solution.json";

export const wording = { ...page, ...solution };
