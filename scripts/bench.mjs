import { run, say } from "./lib/shell.mjs";
import { buildWasm } from "./lib/site.mjs";

await buildWasm();
say("Running the benchmark");
run(["cargo", "bench", "--locked", "--bench", "solve", "--", ...process.argv.slice(2)]);
