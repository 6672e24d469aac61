import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { symbolsOf } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Cursor } from "../../game/cursor";
import type { Notices } from "../../game/notices";
import type { Part } from "../../game/screen";
import type { Files } from "../../platform/files";
import { Button } from "../../ui/Button";
import { hasWideLabels } from "../../ui/board/looks";
import { CODE_COPIED, CODE_NOT_COPIED } from "./text";

interface Needs {
  board: Board;
  checking: Checking;
  cursor: Cursor;
  files: Files;
  notices: Notices;
}

/** The symbols of the prize cells: as far as the player has got or, on request, from the solution. */
export class PrizeCode implements Part {
  /**
   * The code that the player asked to see. If the prize cells or clues change it, it is hidden
   * again.
   */
  private readonly asked = signal<string | undefined>();

  constructor(private readonly needs: Needs) {}

  details(): ComponentChildren {
    const { board, checking } = this.needs;
    const [cells, solution] = [board.prizeCells.value, checking.solution.value];
    if (cells.length === 0) return undefined;
    const codeOf = (symbolIn: (cell: number) => number | undefined): string =>
      cells.map((cell) => board.labelOf(symbolIn(cell)) || "_").join(" ");
    const symbols = solution && symbolsOf(solution);
    const [whole, soFar] = [
      symbols && codeOf((cell) => symbols[cell]),
      codeOf((cell) => board.symbolIn(cell)),
    ];
    const { isComplete } = board.view.value;
    const isAsked = whole !== undefined && this.asked.value === whole;
    const code = isAsked ? whole : soFar;
    const toggle = (): void => {
      this.asked.value = isAsked ? undefined : whole;
    };
    return (
      <p class="aside with-buttons">
        <span aria-live="polite">
          {isAsked || isComplete ? "The code is" : "Your code so far"} <b class="code">{code}</b>
        </span>
        <Button class="small" label="Copy the code" onClick={() => this.copy(code)}>
          Copy
        </Button>
        {whole && !isComplete && (
          <Button class="small" onClick={toggle}>
            {isAsked ? "Hide the code" : "Show the code"}
          </Button>
        )}
      </p>
    );
  }

  isPressing(): boolean {
    const { board, cursor } = this.needs;
    return board.prizeCells.value.includes(cursor.cell.value ?? -1);
  }

  /** A competition's entry form wants no spaces, but two-digit symbols need them. */
  private async copy(code: string): Promise<void> {
    const { board, files, notices } = this.needs;
    const isWide = hasWideLabels(board.view.value.labels);
    const isCopied = await files.copy(isWide ? code : code.replaceAll(" ", ""));
    notices.show(isCopied ? CODE_COPIED : CODE_NOT_COPIED);
  }
}
