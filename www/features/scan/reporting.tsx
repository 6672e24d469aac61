import type { ComponentChildren } from "preact";
import type { Cursor } from "../../game/cursor";
import { wrongEntries } from "../../game/mistakes";
import type { Navigation } from "../../game/navigation";
import { kindOf } from "../../game/rules";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { type Layer, layer } from "../../ui/board/looks";
import { facts, sentences } from "../../ui/format";
import type { Status } from "../../ui/status";
import * as text from "./compareText";
import type { Comparing } from "./comparing";
import { areOfOneGrid } from "./corners";
import { MendingPen } from "./mendingPen";
import type { Scanned } from "./scanner";
import { Standing, type StandingNeeds } from "./standing";
import { inDoubt, unreadRule } from "./text";

interface Needs extends StandingNeeds {
  cursor: Cursor;
  navigation: Navigation;
}

/** What the picture has told: what is still to check, the verdict, and how the player stands. */
export class Reporting implements Part {
  private readonly standing: Standing;

  /** `verdict` gives what the check has to say of the clues. */
  constructor(
    private readonly needs: Needs,
    private readonly scanned: Scanned,
    private readonly pens: Pick<Comparing, "cagePen" | "pen">,
    private readonly verdict: () => Status,
  ) {
    this.standing = new Standing(needs);
  }

  status(): Status {
    const { board, scanner } = this.needs;
    const view = board.view.value;
    if (!this.scanned.scan && view.isEmpty) return text.TYPING;
    if (this.pens.cagePen?.leftToDraw())
      return text.redrawing(this.needs.cursor.cells.value.length);
    const { detail, headline, tone } = this.finding();
    const rules = kindOf(view.mix, ", ");
    return {
      tone,
      headline: facts(headline, this.whichGrid()),
      detail: sentences(
        this.aboutAnswer(),
        detail,
        scanner.caughtUp.value === view && text.CAUGHT_UP,
        rules && !detail?.includes(rules) && text.rulesRead(rules),
      ),
    };
  }

  layers(): Layer[] {
    const { board, checking, scanner } = this.needs;
    // Rings would blame sound clues, for a wrong entry or for a rule that was not read.
    const isBlameless = checking.verdict.value === "unique" || board.unread.value !== undefined;
    const ringed = board.clashes.value.filter((cell) => !scanner.doubts.cells.value.includes(cell));
    return [
      layer(this.standing.shown.value, { flag: "wrong" }),
      layer(isBlameless ? ringed : [], { flag: undefined }),
    ];
  }

  details(): ComponentChildren {
    const { cursor, navigation } = this.needs;
    const showMistakes = (): void => {
      this.standing.show();
      cursor.clear();
    };
    return (
      this.isPressing() && (
        <>
          {this.standing.hasMoreToShow() && (
            <Button class="show-mistakes" onClick={showMistakes}>
              Show my mistakes
            </Button>
          )}
          {this.whichGrid() && (
            <p class="aside">
              {text.gridCount(this.scanned.grids.length)}
              <Button class="small" onClick={() => navigation.go({ to: "scan" })}>
                Pick another
              </Button>
            </p>
          )}
        </>
      )
    );
  }

  isPressing(): boolean {
    return this.standing.hasMoreToShow() || this.whichGrid() !== undefined;
  }

  private finding(): Status {
    const { board, checking, scanner } = this.needs;
    const [view, unread] = [board.view.value, board.unread.value];
    const asked = this.mendingPen()?.asked.value;
    const question = asked && text.question(asked, view);
    if (unread) return unreadRule(unread, question);
    const wrong = this.standing.wrong.value;
    if (this.isShowingMistakes()) return wrongEntries(board.namesOf(this.standing.shown.value));
    const toCheck = scanner.doubts.cells.value.length;
    if (toCheck > 0) {
      const detail = question ?? text.PICK_A_DOUBT;
      return wrong
        ? text.entriesToCheck(view.entryCount, wrong.length, toCheck, detail)
        : inDoubt(checking.verdict.value, toCheck, detail);
    }
    const verdict = this.verdict();
    if (wrong && view.entryCount > 0) return text.standing(view, wrong.length, verdict.headline);
    const isSound = checking.verdict.value === "unique" && this.scanned.scan;
    return isSound ? { ...verdict, detail: text.invitation(view, this.scanned) } : verdict;
  }

  private isShowingMistakes(): boolean {
    const { standing } = this;
    const isAsking = this.mendingPen()?.asked.value !== undefined;
    return standing.shown.value.length > 0 && !standing.hasMoreToShow() && !isAsking;
  }

  private mendingPen(): MendingPen | undefined {
    return this.pens.pen instanceof MendingPen ? this.pens.pen : undefined;
  }

  /** Only now that the player has said what is written is it judged. */
  private aboutAnswer(): string | undefined {
    const cell = this.mendingPen()?.answered.value;
    const wrong = this.standing.wrong.value;
    if (cell === undefined || !wrong || this.isShowingMistakes()) return undefined;
    return text.judged(this.needs.board.nameOf(cell), wrong.includes(cell));
  }

  private whichGrid(): string | undefined {
    const { corners, grids, scan } = this.scanned;
    if (!scan || grids.length < 2) return undefined;
    return text.whichGrid(
      grids.findIndex((grid) => areOfOneGrid(grid, corners)),
      grids.length,
    );
  }
}
