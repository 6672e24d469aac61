import { type Grid, symbolsOf } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Brush } from "../../game/brush";
import type { Checking } from "../../game/checking";
import type { Cursor } from "../../game/cursor";
import type { Mistakes } from "../../game/mistakes";
import type { Navigation } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Preferences } from "../../game/preferences";
import type { Spotlight } from "../../game/spotlight";
import type { Tally } from "../../game/tally";
import type { Timer } from "../../game/timer";
import type { Magnified, Zoom } from "../../ui/board/zoom";
import { detailed, question } from "../../ui/status";
import { abridged, msg } from "../../wording";
import { type Surroundings, whereAidsAre } from "./whereAidsAre";

export interface AidsNeeds extends Surroundings {
  board: Board;
  brush: Brush;
  checking: Checking;
  cursor: Cursor;
  mistakes: Mistakes;
  navigation: Navigation;
  notices: Notices;
  preferences: Preferences;
  spotlight: Spotlight;
  tally: Tally;
  timer: Timer;
  zoom: Zoom;
}

/** What the aids do. Each shows no more of the solution than was asked for. */
export class Aids {
  constructor(private readonly needs: AidsNeeds) {}

  /** Closes More and any hint first. */
  inGame(action: () => void): void {
    this.needs.navigation.go({ to: "game" }, action);
  }

  checkEntries(solution: Grid): void {
    const { board, mistakes, notices } = this.needs;
    mistakes.find(solution);
    if (mistakes.known.value.length > 0) return;
    const detail = msg("play-cells-to-go", { count: board.view.value.blankCount });
    notices.show({ tone: "good", headline: msg("play-no-mistake"), detail });
  }

  /** For where one stray click would do it. Undo takes back neither the knowledge nor the hint. */
  askToReveal(solution: Grid): void {
    const { board, cursor, navigation } = this.needs;
    const cell = cursor.cell.value;
    const reveal = (): void => this.inGame(() => this.reveal(solution));
    if (cell === undefined || board.view.value.cells[cell]?.kind === "clue") reveal();
    else
      navigation.ask({
        ...question("aid-reveal-ask", { cell: board.nameOf(cell) }),
        onYes: reveal,
      });
  }

  reveal(solution: Grid): void {
    const { board, cursor, notices, preferences, tally } = this.needs;
    const cell = cursor.cell.value;
    const symbol = symbolsOf(solution)[cell ?? -1];
    if (cell === undefined || symbol === undefined) {
      notices.show(detailed("plain", "aid-reveal-no-cell"));
      return;
    }
    if (board.symbolIn(cell) !== symbol) tally.countHint();
    board.play({ kind: "enter", cells: [cell], symbol, tidies: preferences.get("tidiesMarks") });
    if (board.view.value.standing === "won") return;
    const headline = msg("aid-revealed", {
      cell: board.nameOf(cell),
      symbol: board.labelOf(symbol),
    });
    notices.show({ tone: "plain", headline });
  }

  togglePrize(): void {
    const { board, cursor, notices } = this.needs;
    if (cursor.cell.value === undefined) {
      notices.show(detailed("plain", "prize-no-cell"));
      return;
    }
    board.play({ kind: "prize", cells: cursor.cells.value });
    const names = board.namesOf(board.prizeCells.value);
    const headline = msg("prize-count", { count: names.length });
    notices.show({ tone: "plain", headline, detail: abridged(names) });
  }

  /** Far enough in to read the marks, or out to the whole board. A hint stays open. */
  toggleZoom(): void {
    const { cursor, device, navigation, zoom } = this.needs;
    navigation.closeDialog();
    if (zoom.isIn.value) zoom.reset();
    else zoom.centreOn(cursor.here(), device.isCompact.value && cursor.side.value > 16 ? 4 : 2);
  }

  /** A hint stays open. */
  magnify(part: Magnified): void {
    const { navigation, notices, zoom } = this.needs;
    navigation.closeDialog();
    zoom.magnified.value = part;
    notices.show(detailed("plain", "aid-magnified", { part }));
  }

  startAgain(): void {
    const { board, notices, timer } = this.needs;
    timer.startAgain();
    notices.show(
      board.view.value.standing === "fresh"
        ? detailed("plain", "aid-started-again")
        : detailed("plain", "aid-started-as-received", { place: whereAidsAre(this.needs) }),
    );
  }

  startFromClues(): void {
    this.needs.timer.startFromClues();
    this.needs.notices.show(detailed("plain", "aid-started-again"));
  }
}
