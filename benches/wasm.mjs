// The page's wasm module as a peer for the benchmark: `wasm.mjs SECONDS`, a question a line.
// A puzzle is solved; `hints PUZZLE` is played through by hints, each of which is timed.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Game, initSync, Job } from "../www/generated/hexadoku.js";

initSync({ module: readFileSync(new URL("../www/generated/hexadoku_bg.wasm", import.meta.url)) });
const limit = Number(process.argv[2]) * 1000;

console.log("ready");
for await (const question of createInterface({ input: process.stdin })) {
  const [first, second] = question.split(" ");
  console.log(JSON.stringify(second ? timeHints(second) : solve(first)));
}

function work(request) {
  const start = performance.now();
  const job = new Job(request);
  job.run(limit);
  const result = { report: job.report(), millis: job.millis(), total: performance.now() - start };
  job.free();
  return result;
}

function solve(puzzle) {
  const { report, millis } = work({ kind: "solve", puzzle, strategy: "learning" });
  return { ...report.outcome, millis };
}

function timeHints(puzzle) {
  const game = new Game(puzzle, "A-P");
  const times = [];
  for (let view = game.view(); view.shown.includes("."); view = game.view()) {
    const ask = {
      puzzle,
      board: view.shown,
      removed: view.removed,
      alphabet: "A-P",
      toTheEnd: false,
    };
    const { report, total } = work({ kind: "hint", ask });
    if (report.steps.length === 0) throw new Error(`no hint in time for ${view.shown}`);
    times.push(total);
    for (const { place, remove } of report.steps) game.play({ kind: "deduce", place, remove });
  }
  game.free();
  return times;
}
