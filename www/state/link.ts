import { effect } from "@preact/signals";
import { allAlphabets, writeGrid } from "../generated/hexadoku";
import { addressWith, readFragment } from "../platform/address";
import type { Board } from "./board";
import type { Opening } from "./opening";

/** Browsers refuse a burst of address changes, which fast typing would make. */
const ADDRESS_DELAY_MILLIS = 200;

/** Keeps the address and the puzzle in step, so that a reload loses no clue. */
export class Link {
  constructor(
    private readonly board: Board,
    private readonly opening: Opening,
  ) {
    this.follow();
    // Undo should not lead from a linked puzzle to the example, which nobody saw.
    if (board.view.value.canUndo) board.forgetHistory();
    addEventListener("hashchange", () => this.follow());

    // A reload in the middle of typing clues should come back to Edit.
    const own = (): string => this.address() + (board.mode.value === "edit" ? "&mode=edit" : "");
    let written = own();
    effect(() => {
      const address = own();
      if (address === written) return;
      const timer = setTimeout(() => {
        written = address;
        history.replaceState(null, "", address);
      }, ADDRESS_DELAY_MILLIS);
      return () => clearTimeout(timer);
    });
  }

  address(): string {
    const alphabet = this.board.alphabet.value;
    return addressWith({
      p: writeGrid(this.board.puzzle.value, "line", alphabet).trim(),
      alphabet,
    });
  }

  private follow(): void {
    const fields = readFragment();
    const text = fields.get("p");
    const alphabet = allAlphabets().find((name) => name === fields.get("alphabet")?.toUpperCase());
    if (text !== null) this.opening.openText({ text, origin: "link", alphabet });
    if (fields.get("mode") === "edit") this.board.mode.value = "edit";
  }
}
