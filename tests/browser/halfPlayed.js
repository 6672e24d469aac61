// A game in its middle, when it has the most to hand over.

import { readFileSync } from "node:fs";
import { Game, initSync, Job, symbolsOf } from "../../www/generated/hexadoku.js";

initSync({ module: readFileSync("www/generated/hexadoku_bg.wasm") });

/**
 * The fragment of a link. Half of the blanks are filled, and the rest have all their candidates,
 * less one in every third cell. Every fourth has a corner mark.
 */
export function halfPlayed(puzzle, alphabet) {
  const { report } = new Job({ kind: "check", source: { grid: puzzle } }).run(Infinity, true);
  const solution = symbolsOf(report.solutions[0]);
  const game = new Game(puzzle, alphabet);
  const blanks = () =>
    game.view().cells.flatMap(({ kind }, cell) => (kind === "blank" ? cell : []));
  const every = (step) => blanks().filter((_, place) => place % step === 0);
  for (const cell of every(2))
    game.play({ kind: "enter", cells: [cell], symbol: solution[cell], tidies: true });
  game.play({ kind: "fillMarks" });
  const { cells } = game.view();
  for (const cell of every(3)) {
    const wrong = cells[cell].marks & ~(1 << solution[cell]);
    if (wrong) game.play({ kind: "mark", cells: [cell], symbol: 31 - Math.clz32(wrong) });
  }
  for (const cell of every(4))
    game.play({ kind: "cornerMark", cells: [cell], symbol: solution[cell] });
  return game.link(true);
}
