import { computed, type ReadonlySignal, untracked } from "@preact/signals";
import type { Needs } from "./sharing";

/**
 * Saves the game, so that it is known when it comes back, and gives the link that continues it
 * elsewhere. The link follows moves and renaming but not the clock, so that its QR code holds still.
 */
export function handOver({ address, board, library }: Needs): ReadonlySignal<string> {
  untracked(() => library.keep(board.kept.value));
  return computed(() => {
    const kept = board.kept.value;
    void [board.view.value, board.name.value, kept.key.value];
    return untracked(() => address.linkTo(kept.handoverLink()));
  });
}
