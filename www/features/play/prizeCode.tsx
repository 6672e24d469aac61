import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { symbolsOf } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { prizeCount } from "./text";

/** The symbols of the prize cells: on request, or once the grid is full. */
export class PrizeCode implements Part {
  /** The code that was asked for. Other cells, or other clues, need asking again. */
  private readonly asked = signal<string | undefined>();

  constructor(private readonly needs: { board: Board; checking: Checking }) {}

  details(): ComponentChildren {
    const { board, checking } = this.needs;
    const [cells, solution] = [board.prizeCells.value, checking.solution.value];
    if (cells.length === 0 || !solution) return undefined;
    const symbols = symbolsOf(solution);
    const code = cells.map((cell) => board.labelOf(symbols[cell])).join(" ");
    const { isComplete } = board.view.value;
    const isShown = isComplete || this.asked.value === code;
    const toggle = (): void => {
      this.asked.value = isShown ? undefined : code;
    };
    return (
      <p class="aside">
        <span aria-live="polite">
          {isShown ? (
            <>
              The code is <b class="code">{code}</b>
            </>
          ) : (
            prizeCount(cells.length)
          )}
        </span>
        {!isComplete && (
          <Button class="small" onClick={toggle}>
            {isShown ? "Hide the code" : "Show the code"}
          </Button>
        )}
      </p>
    );
  }
}
