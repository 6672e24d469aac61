// The page's wasm module as a peer for the benchmark: `wasm.mjs SECONDS`, a question a line.
// A puzzle is solved; `hints PUZZLE EXTENT` times each hint on the way to its solution, and
// `watch PUZZLE STRATEGY` times stepping back after a long run. `generate OPTIONS` makes the
// puzzle that this JSON asks for.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Game, initSync, Job } from "../www/generated/hexadoku.js";

const module = readFileSync(new URL("../www/generated/hexadoku_bg.wasm", import.meta.url));
const { memory } = initSync({ module });
const limit = Number(process.argv[2]) * 1000;

console.log("ready");
for await (const question of createInterface({ input: process.stdin })) {
  const [first, ...rest] = question.split(" ");
  const task = { hints: timeHints, watch: timeWatch, generate }[first];
  console.log(JSON.stringify(task ? task(...rest) : solve(first)));
}

function work(request, millis = limit) {
  const start = performance.now();
  const job = new Job(request);
  const result = { ...job.run(millis, true), total: performance.now() - start };
  job.free();
  return result;
}

function solve(puzzle) {
  const { report } = work({ kind: "solve", source: { grid: puzzle } });
  const { verdict, solution, other, millis } = report.answer;
  return { verdict, solutions: [solution, other].filter(Boolean), millis };
}

function generate(options) {
  const { report, total } = work({ kind: "generate", options: JSON.parse(options) }, Infinity);
  return [report.made[0], total];
}

function timeHints(puzzle, extent) {
  const game = new Game(puzzle, "A-P");
  const times = [];
  for (let view = game.view(); view.shown.includes("."); view = game.view()) {
    const ask = {
      puzzle,
      board: view.shown,
      removed: view.removed,
      alphabet: "A-P",
      extent,
    };
    const { report, total } = work({ kind: "hint", ask });
    if (report.steps.length === 0) throw new Error(`no hint in time for ${view.shown}`);
    times.push(total);
    for (const { place, remove } of report.steps)
      game.play({ kind: "deduce", place, remove, tidies: false });
  }
  game.free();
  return times;
}

function timeWatch(puzzle, strategy) {
  const searched = { text: puzzle, isPuzzle: true, strategy };
  const goTo = (step) => {
    const trip = { step, tick: 0, moves: 0, grain: "placement" };
    return work({ kind: "watch", ask: { searched, alphabet: "A-P", trip } });
  };
  let steps = 0;
  for (let millions = 1; millions <= 10; millions++) steps = goTo(millions * 1e6).report.frame.step;
  const back = Array.from({ length: 200 }, (_, count) => goTo(steps - 1 - count).total);
  const seek = [];
  for (let count = 1; count <= 100; count++) {
    // Landing on a round number and stepping back leaves the furthest to replay.
    const step = Math.ceil((((count * 0.618) % 1) * steps) / 2 ** 16) * 2 ** 16;
    seek.push(goTo(Math.floor(step * 0.999)).total);
    goTo(step);
    back.push(goTo(step - 1).total);
  }
  return { steps, megabytes: memory.buffer.byteLength / 1e6, back, seek };
}
