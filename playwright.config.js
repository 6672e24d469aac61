import { defineConfig } from "@playwright/test";
import { systemChromium } from "./scripts/lib/browser.mjs";
import { SITE } from "./tests/browser/site.js";

const PORT = process.env.HEXADOKU_PORT ?? 4816;
// The tests reach the built site through a sub-path, as many static hosts would serve it.
const BASE = "/some/folder/";
const baseURL = `http://localhost:${PORT}${BASE}`;

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  // The default is half the cores, but a test spends much of its time waiting.
  workers: "100%",
  forbidOnly: true,
  reporter: "list",
  // Generous, so that a slow or busy machine passes. Only a failing test waits this long.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    // Only the tests of hosting need them, and each install costs time.
    serviceWorkers: "block",
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: systemChromium() },
  },
  webServer: {
    command: `npx vite preview --port ${PORT} --strictPort --base ${BASE} --outDir "${SITE}"`,
    url: baseURL,
  },
});
