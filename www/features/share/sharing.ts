import type { Board } from "../../game/board";
import type { Drafts } from "../../game/drafts";
import { type DrawingNeeds, fromFreshGame, puzzleOn } from "../../game/drawing";
import type { Library } from "../../game/library/library";
import type { Address } from "../../platform/address";
import type { Files } from "../../platform/files";

export interface Needs extends DrawingNeeds {
  address: Address;
  drafts: Drafts;
  files: Files;
  library: Library;
}

/** The fragment of a link to the puzzle with its prize cells, and nothing else of the player's. */
export function puzzleLink(board: Board): string {
  const hasPrize = board.prizeCells.value.length > 0;
  return fromFreshGame(puzzleOn(board), (game) => game.link(hasPrize));
}
