/** The script inside index.html. It starts the engine while the page's script is still on its way. */
import { hostedEngine } from "./hosted";

hostedEngine();
