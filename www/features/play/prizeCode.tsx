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
import { detailed } from "../../ui/status";
import { msg, t } from "../../wording";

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
          {t(isAsked || isComplete ? "prize-code" : "prize-code-so-far")} <b class="code">{code}</b>
        </span>
        <Button class="small" label={t("prize-copy.label")} onClick={() => this.copy(code)}>
          {t("prize-copy")}
        </Button>
        {whole && !isComplete && (
          <Button class="small" onClick={toggle}>
            {t(isAsked ? "prize-hide" : "prize-show")}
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
    if (isCopied) notices.show({ tone: "good", headline: msg("prize-copied") });
    else notices.show(detailed("warning", "prize-not-copied"));
  }
}
