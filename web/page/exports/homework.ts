/** Copies the whole solution as rich text. */
import type { App } from "../../ui/app";
import { copyRich, currentAnswer } from "../../ui/deliver";
import type { Description } from "../../ui/description/blocks";

export function copyForDocument(app: App, description: Description): Promise<void> {
  const written = import("./writers").then(async ({ solutionExtras, describeHomework, html, graphAsImage, plain }) => {
    const blocks = describeHomework(description, await currentAnswer(app, { want: solutionExtras(description) }));
    return { "text/html": await html(blocks, graphAsImage), "text/plain": plain(blocks) };
  });
  return copyRich(written);
}
