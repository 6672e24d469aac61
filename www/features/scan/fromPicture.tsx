import { untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Navigation } from "../../game/navigation";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { type Layer, layer, symbolLayer } from "../../ui/board/looks";
import type { Status } from "../../ui/status";
import type { Scanner } from "./scanner";
import * as text from "./text";

interface Needs {
  board: Board;
  checking: Checking;
  navigation: Navigation;
  scanner: Scanner;
}

/** What a game keeps of its picture: the cells that are still in doubt, and the way back to it. */
export class FromPicture implements Part {
  /** While `isBusy`, the status is left to the work under way. */
  constructor(
    private readonly needs: Needs,
    scope: Scope,
    private readonly isBusy = (): boolean => false,
  ) {
    scope.effect(() => {
      if (needs.board.view.value.standing !== "shown")
        untracked(() => needs.scanner.doubts.keepAnswers());
    });
  }

  /** Speaks only for a unique solution. The other verdicts are already warnings, and say more. */
  status(): Status | undefined {
    const { board, checking, scanner } = this.needs;
    if (checking.verdict.value !== "unique" || this.isBusy()) return undefined;
    if (board.unread.value) return text.unreadRule(board.unread.value);
    const count = scanner.doubts.cells.value.length;
    return count > 0 ? text.inDoubt("unique", count, text.MAY_BE_MISREAD) : undefined;
  }

  layers(): Layer[] {
    const { board, scanner } = this.needs;
    const { cells, guesses } = scanner.doubts;
    const inBlanks = guesses.value.filter(([cell]) => board.symbolIn(cell) === undefined);
    return [
      layer(cells.value, { flag: "doubt" }),
      symbolLayer(board.view.value, inBlanks, "entry"),
    ];
  }

  details(): ComponentChildren {
    const { navigation, scanner } = this.needs;
    const cells = scanner.doubts.cells.value;
    const areEntries = scanner.doubts.guesses.value.length === cells.length;
    const unchecked = text.unchecked(cells.length, scanner.current.value !== undefined, areEntries);
    if (scanner.current.value)
      return (
        <p class="aside">
          {cells.length > 0 ? unchecked : "It came from a picture."}
          <Button class="small" onClick={() => navigation.go({ to: "compare" })}>
            Compare
          </Button>
        </p>
      );
    return (
      cells.length > 0 && (
        <p class="aside">
          {unchecked}
          <Button class="small" onClick={() => scanner.doubts.confirmAll()}>
            All are right
          </Button>
        </p>
      )
    );
  }
}
