import type { ComponentChildren } from "preact";
import type { Cursor } from "../../game/cursor";
import { wrongEntries } from "../../game/mistakes";
import type { Navigation } from "../../game/navigation";
import { kindOf } from "../../game/rules";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { type Layer, layer } from "../../ui/board/looks";
import { detailed, type Status } from "../../ui/status";
import { facts, type Message, msg, sentences, t } from "../../wording";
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
    const { board, cursor, scanner } = this.needs;
    const view = board.view.value;
    if (!this.scanned.scan && view.isEmpty) return detailed("plain", "scan-typing");
    if (this.pens.cagePen?.leftToDraw())
      return detailed("plain", "scan-redraw-cage", { hasCells: cursor.cells.value.length > 1 });
    const { detail, headline, tone } = this.finding();
    const kind = kindOf(view.mix);
    return {
      tone,
      headline: facts(headline, this.whichGrid()),
      detail: sentences(
        this.aboutAnswer(),
        detail,
        scanner.caughtUp.value === view && msg("scan-caught-up"),
        kind && msg("kind-reminder", { kind }),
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
              {t("scan-show-mistakes")}
            </Button>
          )}
          {this.whichGrid() && (
            <p class="aside">
              {t("scan-grid-count", { count: this.scanned.grids.length })}
              <Button class="small" onClick={() => navigation.go({ to: "scan" })}>
                {t("scan-pick-another")}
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
      const detail = question ?? msg("scan-pick-unclear");
      return wrong
        ? text.entriesToCheck(view.entryCount, wrong.length, toCheck, detail)
        : inDoubt(checking.verdict.value, toCheck, detail);
    }
    const verdict = this.verdict();
    if (wrong && view.entryCount > 0) return text.standing(view, wrong.length, verdict.headline);
    // A sound puzzle's own detail is for Edit and Play, and would name the rules a second time.
    const isSound = checking.verdict.value === "unique";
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
  private aboutAnswer(): Message | undefined {
    const cell = this.mendingPen()?.answered.value;
    const wrong = this.standing.wrong.value;
    if (cell === undefined || !wrong || this.isShowingMistakes()) return undefined;
    return msg("scan-answer-judged", {
      cell: this.needs.board.nameOf(cell),
      isWrong: wrong.includes(cell),
    });
  }

  private whichGrid(): Message | undefined {
    const { corners, grids, scan } = this.scanned;
    if (!scan || grids.length < 2) return undefined;
    const [number, count] = [
      grids.findIndex((grid) => areOfOneGrid(grid, corners)) + 1,
      grids.length,
    ];
    // A grid that the player has framed is none of those that were found.
    return number > 0
      ? msg("scan-grid-of", { number, count })
      : msg("scan-one-of-grids", { count });
  }
}
