// The npm package `dancing-links` as a peer: each line is `[items, options]`, and gets a count.

import { createInterface } from "node:readline";
import { DancingLinks } from "dancing-links";

console.log("ready");
for await (const question of createInterface({ input: process.stdin })) {
  const [columns, options] = JSON.parse(question);
  const solver = new DancingLinks().createSolver({ columns });
  solver.addSparseConstraints(options.map((columnIndices, data) => ({ data, columnIndices })));
  console.log(String(solver.findAll().length));
}
