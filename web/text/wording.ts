/** The page's own wording, as opposed to that of the solvers' codes. */
import exercises from "../../internal/catalogue/exercises.json";
import page from "../../internal/catalogue/page.json";
import practice from "../../internal/catalogue/practice.json";
import solution from "../../internal/catalogue/solution.json";
import table from "../../internal/catalogue/table.json";

export const wording = { ...page, ...table, ...solution, ...exercises, ...practice };
