import { defineConfig } from "vitest/config";

// The page's state, and the set-up scripts. Neither needs a browser.
export default defineConfig({
  test: { include: ["www/**/*.test.js", "tests/scripts/*.test.js"], testTimeout: 30_000 },
});
