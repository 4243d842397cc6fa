#!/bin/sh
# Makes sure that there is a Chromium: the system's, else apt's when root, else Playwright's.
# Firefox and WebKit are installed only from apt. Without one of them, its tests are skipped.
set -eu
cd "$(dirname "$0")"

has() { node --input-type=module -e "import * as s from './support.mjs'; process.exit(s.$1 ? 0 : 1)"; }
from_apt() {
  [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null &&
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has firefoxPath || from_apt firefox-esr || echo "No Firefox: install it, or set FIREFOX to its path, to test in it too." >&2
has hasWebKit || from_apt webkit2gtk-driver xvfb xclip xdotool ||
  echo "No WebKit: install WebKitWebDriver, Xvfb, xclip and xdotool to test in it too." >&2
has chromiumOptions.executablePath || from_apt chromium || npx playwright install chromium || {
  echo "No browser for the tests. Install Chromium or Google Chrome, or set CHROMIUM to its path." >&2
  exit 1
}
has headlessShell || from_apt chromium-headless-shell || echo "No chromium-headless-shell: the tests take twice as long without it." >&2
