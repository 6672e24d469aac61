import { handedOver, type ReadPuzzle } from "../../engine/wasm";
import { receiveCopy } from "../../game/library/copies";
import { nameOf } from "../../game/library/gameName";
import type { KeptGame } from "../../game/library/keptGame";
import type { Library } from "../../game/library/library";
import { detailed, type Status } from "../../ui/status";
import { wordingOf } from "../../wording";
import { refused } from "./refused";

export interface HandedOver {
  /** Undefined if the link is refused. */
  kept: KeptGame | undefined;
  news: Status;
}

/** What becomes of the game that the puzzle's link hands over from another device, if it does. */
export function receiveGame(library: Library, puzzle: ReadPuzzle): HandedOver | undefined {
  const { alphabet, grid, handover, progress } = puzzle;
  if (handover === undefined || progress === undefined) return undefined;
  try {
    const opened = handedOver(grid, alphabet, progress, handover);
    const about = opened.about();
    const { kept, how } = receiveCopy(library, about.lineage?.game ?? "", opened.intoGame(), about);
    library.keep(kept);
    const news =
      how === "unknown"
        ? detailed("good", "handover-unknown", { name: nameOf(about.name) })
        : detailed(how === "diverged" ? "warning" : "good", `handover-${how}`);
    return { kept, news };
  } catch (error) {
    return { kept: undefined, news: refused("link", wordingOf(error)) };
  }
}
