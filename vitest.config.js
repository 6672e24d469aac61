import { defineConfig } from "vitest/config";

// The page's state, the JavaScript package and the set-up scripts. None needs a browser.
export default defineConfig({
  test: {
    include: ["www/**/*.test.js", "tests/{package,scripts}/*.test.js"],
    maxWorkers: "100%",
    testTimeout: 120_000,
  },
});
