import { ensureChromium } from "./lib/browser.mjs";
import { buildPackage } from "./lib/pack.mjs";
import { run, say } from "./lib/shell.mjs";
import { buildSite } from "./lib/site.mjs";

const args = process.argv.slice(2);
await buildSite();
await buildPackage();
say("Running the benchmark");
run(["cargo", "bench", "--locked", "--bench", "solve", "--", ...args]);
if (args.length === 0 || args.includes("pictures")) {
  await ensureChromium();
  run([process.execPath, "benches/photograph.mjs"]);
}
