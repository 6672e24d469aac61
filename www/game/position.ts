import { type Alphabet, Game, type GameView, type Grid } from "../engine/wasm";

/** A position that is no game of the player's. */
export interface Position {
  puzzle: Grid;
  removed: [cell: number, symbol: number][];
}

export function viewOf(
  { puzzle, removed }: Position,
  alphabet: Alphabet,
  hasMarks: boolean,
): GameView {
  const game = new Game(puzzle, alphabet);
  game.play({ kind: "deduce", place: [], remove: removed, tidies: false });
  if (hasMarks) game.play({ kind: "fillMarks" });
  const view = game.view();
  game.free();
  return view;
}
