/** The script inside index.html. It starts the engine while the page's script is still on its way. */
import { hostedEngine } from "./hosted";

// A sandboxed frame, like a file on disk, has no origin, and may load neither modules nor workers. The single file needs none.
if (self.origin === "null") location.replace(`saddle.html${location.hash}`);
else hostedEngine();
