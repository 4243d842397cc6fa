/** What writes the exports. It is fetched when one is first asked for. */
export { describeSolution, solutionExtras } from "../../ui/description/solution";
export { pictureAsPng, pictureAsSvg } from "./image";
export { latex } from "./latex";
export { markdown } from "./markdown";
