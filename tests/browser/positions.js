// Positions that call for a certain technique.

import { readFileSync } from "node:fs";
import { Game, initSync } from "../../www/generated/hexadoku.js";

initSync({ module: readFileSync("www/generated/hexadoku_bg.wasm") });
const EXAMPLES = JSON.parse(readFileSync("www/features/hint/examples.json", "utf8"));

/** It needs a chain that is too long for the page. */
export const HARDEST = readFileSync("tests/fixtures/nested.txt", "utf8").trim();
/** With this one more clue, its path has a nested chain that is short enough for the page. */
export const NESTED = `${HARDEST.slice(0, 17)}B${HARDEST.slice(18)}`;

/** Opens the technique's example, with all its candidates as marks. */
export async function openAt(board, name) {
  const [puzzle, removed] = EXAMPLES[name];
  const game = new Game(puzzle, "1-9");
  const remove = removed.map((each) => [Math.floor(each / 9), each % 9]);
  game.play({ kind: "deduce", place: [], remove, tidies: true });
  game.play({ kind: "fillMarks" });
  await board.page.goto(`index.html#${game.link(true)}`);
  await board.grid.waitFor();
}
