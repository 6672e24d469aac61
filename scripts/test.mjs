import { ensureChromium, ensureFirefox, ensureWebKit } from "./lib/browser.mjs";
import { check } from "./lib/checks.mjs";
import { run, runTool, say } from "./lib/shell.mjs";

await check();
if (process.env.HEXADOKU_CORPUS) {
  say("Running the Rust tests of the public corpus");
  run(["cargo", "test", "--locked", "--test", "integration", "--", "--ignored"]);
}

await ensureChromium();
await ensureFirefox();
await ensureWebKit();
say("Running the browser tests");
runTool(["playwright", "test"]);
say("All checks passed");
