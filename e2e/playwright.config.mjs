import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support.mjs";

export default defineConfig({
  outputDir: "../test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: chromiumOptions,
    locale: "en-GB",
    viewport: { width: 1360, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
