/** What writes the exports. It is fetched when one is first asked for. */
export { describeHomework, describeSolution, solutionExtras } from "../../ui/description/solution";
export { html } from "./html";
export { graphAsImage, pictureAsPng, pictureAsSvg } from "./image";
export { latex } from "./latex";
export { markdown } from "./markdown";
export { plain } from "./plain";
