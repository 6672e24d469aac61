// Writes the positions of the techniques' pictured examples. The site must be built first.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runTool } from "./lib/shell.mjs";

const generated = join(ROOT, "www/generated");
const { allTechniques, initSync, Job } = await import(join(generated, "hexadoku.js"));
initSync({ module: readFileSync(join(generated, "hexadoku_bg.wasm")) });

const TRIES = 6;
/** These are never the simplest step on a 9×9, so they are shown where another technique is. */
const STAND_INS = new Map([
  ["hidden-quad", "naked-quad"],
  ["finned-jellyfish", "jellyfish"],
  ["nested-chain", "forcing-chain"],
]);

/** @param {object} request */
function work(request) {
  const job = new Job(request);
  const report = job.run(Infinity, false)?.report;
  job.free();
  return report;
}

/**
 * Of several positions, the one whose first step has the least text and drawing.
 * @param {string} name
 */
function plainest(name) {
  const found = [];
  for (let seed = 1; found.length < TRIES; seed++) {
    const { puzzle, removed } = work({
      kind: "practise",
      name: STAND_INS.get(name) ?? name,
      side: 9,
      seed,
    });
    const ask = { puzzle, board: puzzle, removed, alphabet: "1-9", extent: name };
    const [step] = work({ kind: "hint", ask }).steps;
    if (!step) continue;
    const weight = JSON.stringify([step.links, step.reasons, step.drawing.spots, removed]).length;
    found.push({ puzzle, removed, weight });
  }
  const { puzzle, removed } = found.reduce((best, each) =>
    each.weight < best.weight ? each : best,
  );
  return [
    puzzle,
    removed.map((/** @type {[number, number]} */ [cell, symbol]) => cell * 9 + symbol),
  ];
}

/** @type {{ name: string }[]} */
const techniques = allTechniques();
const examples = techniques
  .filter(({ name }) => !/^(naked|hidden)-subset$/.test(name))
  .map(({ name }) => [name, plainest(name)]);
const file = join(ROOT, "www/features/hint/examples.json");
writeFileSync(file, JSON.stringify(Object.fromEntries(examples)));
runTool(["biome", "format", "--write", file]);
