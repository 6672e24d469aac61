// The page's wasm module as a peer for the benchmark: `wasm.mjs SECONDS`, a puzzle a line.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { initSync, Job } from "../www/generated/hexadoku.js";

initSync({ module: readFileSync(new URL("../www/generated/hexadoku_bg.wasm", import.meta.url)) });
const limit = Number(process.argv[2]) * 1000;

console.log("ready");
for await (const puzzle of createInterface({ input: process.stdin })) {
  const job = new Job({ kind: "solve", puzzle, strategy: "learning" });
  job.run(limit);
  console.log(JSON.stringify({ ...job.report().outcome, millis: job.millis() }));
  job.free();
}
