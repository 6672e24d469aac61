import { effect } from "@preact/signals";
import { addressWith, readFragment } from "../platform/address";
import type { Board } from "./board";
import type { Notices } from "./notices";
import type { Opening } from "./opening";

/** Browsers refuse a burst of address changes, which fast typing would make. */
const ADDRESS_DELAY_MILLIS = 200;

/** Keeps the address and the puzzle in step, so that a reload loses no clue. */
export class Link {
  constructor(
    private readonly board: Board,
    private readonly opening: Opening,
    private readonly notices: Notices,
  ) {
    this.follow();
    // Undo should not lead from a linked puzzle to the example, which nobody saw.
    if (board.view.value.canUndo) board.forgetHistory();
    addEventListener("hashchange", () => this.follow());

    let written = this.address();
    effect(() => {
      const address = this.address();
      if (address === written) return;
      const timer = setTimeout(() => {
        written = address;
        history.replaceState(null, "", address);
      }, ADDRESS_DELAY_MILLIS);
      return () => clearTimeout(timer);
    });
  }

  async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.address());
      this.notices.show({ tone: "good", headline: "Link copied", detail: "It opens these clues." });
    } catch {
      history.replaceState(null, "", this.address());
      this.notices.show({
        tone: "warning",
        headline: "The browser would not copy the link",
        detail: "Copy it from the address bar instead.",
      });
    }
  }

  private address(): string {
    return addressWith({ p: this.board.puzzle.value });
  }

  private follow(): void {
    const puzzle = readFragment().get("p");
    if (puzzle !== null) this.opening.openText(puzzle, "link");
  }
}
