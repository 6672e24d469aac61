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
import { msg, say, sentences, t } from "../../wording";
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
    return count > 0 ? text.inDoubt("unique", count, msg("scan-may-differ")) : undefined;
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
    const count = scanner.doubts.cells.value.length;
    if (scanner.current.value)
      return (
        <p class="aside">
          {count > 0 ? t("scan-may-be-misread", { count }) : t("scan-from-picture")}
          <Button class="small" onClick={() => navigation.go({ to: "compare" })}>
            {t("scan-compare")}
          </Button>
        </p>
      );
    // Entries are changed in Play, and all else in Edit.
    const areEntries = scanner.doubts.guesses.value.length === count;
    const howToMend = msg(areEntries ? "scan-type-entries" : "scan-edit-clues");
    return (
      count > 0 && (
        <p class="aside">
          {say(sentences(msg("scan-check-on-paper", { count }), howToMend))}
          <Button class="small" onClick={() => scanner.doubts.confirmAll()}>
            {t("scan-all-right")}
          </Button>
        </p>
      )
    );
  }
}
