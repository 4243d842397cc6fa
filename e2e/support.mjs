/** A static host and a browser, for the tests and the benchmark. */
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves a folder on loopback, under a sub-path.
 * @param {string} folder
 * @param {Record<string, string>} [types] content types to send instead of the right ones
 * @returns {Promise<{url: string, close(): void}>}
 */
export async function host(folder, types = {}) {
  const prefix = "/any/sub/path/";
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = join(folder, path.slice(prefix.length));
    if (!path.startsWith(prefix) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": { ...TYPES, ...types }[extname(file)] ?? "text/plain" });
    return response.end(readFileSync(file));
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * Returns the first of some programs that is on the PATH, or at the absolute path given.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => (name.startsWith("/") ? name : folders.map((folder) => join(folder, name))))
    .find(existsSync);
}

/** Chromium without its own user interface, which takes more time for each new window than a test does. */
export const headlessShell = process.env.CHROMIUM ?? findProgram("chromium-headless-shell");

/** Launches the system's Chromium if there is one, and else Playwright's own. */
export const chromiumOptions = {
  executablePath:
    headlessShell ??
    findProgram(
      "chromium",
      "chromium-browser",
      "google-chrome",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

export const firefoxPath =
  process.env.FIREFOX ?? findProgram("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox");

/** WebKitGTK needs a display, and its clipboard and its dialogs are reached through that. */
export const hasWebKit = ["WebKitWebDriver", "Xvfb", "xclip", "xdotool"].every((name) => findProgram(name));
