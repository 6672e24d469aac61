// The JavaScript package as a peer for the benchmark: `package.mjs SECONDS`, a puzzle a line.
// The time is the whole call's, with reading the text and giving way to the event loop.

import { createInterface } from "node:readline";
import { solve } from "../target/package-js/index.js";

const timeLimitMs = Number(process.argv[2]) * 1000;

console.log("ready");
for await (const puzzle of createInterface({ input: process.stdin })) {
  const start = performance.now();
  const { verdict, solution, other } = await solve(puzzle, { timeLimitMs });
  const millis = performance.now() - start;
  console.log(JSON.stringify({ verdict, solutions: [solution, other].filter(Boolean), millis }));
}
