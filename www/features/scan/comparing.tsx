import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Checking } from "../../game/checking";
import type { Navigation } from "../../game/navigation";
import { Pen, type PenNeeds } from "../../game/pen";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import { Typing } from "../../game/typing";
import type { Clock } from "../../platform/clock";
import { Button, IconButton } from "../../ui/Button";
import { type Layer, layer } from "../../ui/board/looks";
import { sentences } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import type { KeyPress } from "../../ui/keyPress";
import type { Message } from "../../ui/message";
import * as text from "./compareText";
import { MendingPen } from "./mendingPen";
import { Pixels } from "./Pixels";
import type { Scanned, Scanner } from "./scanner";
import { inDoubt } from "./text";

interface Needs extends PenNeeds {
  checking: Checking;
  clock: Clock;
  navigation: Navigation;
  scanner: Scanner;
}

/** The clues over the straightened picture that they were read from, or are being typed from. */
export class Comparing implements Part {
  /** The screen's keys and keypad must write with these. */
  readonly pen: Pen;
  readonly typing: Typing;
  private readonly showsPicture = signal(true);

  /** `verdict` gives what the check has to say of the clues. */
  constructor(
    private readonly needs: Needs,
    scope: Scope,
    private readonly scanned: Scanned,
    private readonly verdict: () => Message,
  ) {
    const { board, cursor, scanner } = needs;
    board.unlockClues(scope);
    this.pen = scanned.scan ? new MendingPen(needs, scanner.doubts) : new Pen(needs);
    this.typing = new Typing({ ...needs, pen: this.pen });
    const start = scanned.scan ? scanner.doubts.cells.value[0] : cursor.here();
    if (start === undefined) cursor.clear();
    else cursor.select(start);
  }

  status(): Message {
    const { board, checking, cursor, scanner } = this.needs;
    const { scan } = this.scanned;
    if (!scan) return board.view.value.clueCount === 0 ? text.TYPING : this.verdict();
    const open = scanner.doubts.open.value;
    if (open.length > 0) {
      const here = open.find(({ cell }) => cell === cursor.cell.value);
      const why = here ? text.whyDoubted(here, board.nameOf(here.cell)) : text.PICK_A_DOUBT;
      return inDoubt(checking.verdict.value, open.length, why);
    }
    const verdict = this.verdict();
    const isSound = checking.verdict.value === "unique";
    const news = scan.doubts.length > 0 ? text.ALL_CHECKED : this.isOverPicture() && text.COMPARE;
    return {
      ...verdict,
      detail: sentences((isSound && news) || verdict.detail, text.leftOut(scan)),
    };
  }

  /**
   * Hides the entries and marks of a game that was already begun, as they are not from the picture.
   */
  layers(): Layer[] {
    const { board, scanner, strays } = this.needs;
    const played = board
      .cellsWhere(({ kind, marks }) => kind === "entry" || kind === "solved" || marks !== 0)
      .filter((cell) => !strays.shown.value.some((stray) => stray.cell === cell));
    return [
      layer(scanner.doubts.cells.value, { flag: "doubt" }),
      layer(played, { label: "", kind: "blank", marks: 0 }),
    ];
  }

  overlay(): ComponentChildren {
    const { straightened } = this.scanned;
    return (
      straightened &&
      this.isOverPicture() && (
        <div class="straightened" role="img" aria-label="Your picture, straightened">
          <Pixels pixels={straightened} />
        </div>
      )
    );
  }

  controls(): ComponentChildren {
    const { board, cursor, navigation, scanner } = this.needs;
    const { pen, scanned, showsPicture } = this;
    const isReady =
      board.view.value.standing === "fresh" && scanner.doubts.cells.value.length === 0;
    return (
      <>
        <Button
          class={isReady && scanned.scan ? "main primary" : "main"}
          onClick={() => navigation.go({ to: "solve" })}
        >
          Solve
        </Button>
        <Button
          class="main"
          onClick={() => navigation.go({ to: "game", mode: "play" }, () => cursor.clear())}
        >
          Done
        </Button>
        <Button
          class="tool"
          title="Show the picture under the clues"
          enabled={scanned.straightened !== undefined}
          pressed={this.isOverPicture()}
          onClick={() => {
            showsPicture.value = !showsPicture.value;
          }}
        >
          <Icon name="picture" />
          Picture
        </Button>
        <Button
          class="tool"
          title="Change the corners, the size or the symbols"
          onClick={() => navigation.go({ to: "scan" })}
        >
          <Icon name="corners" />
          Adjust
        </Button>
        <IconButton
          icon="undo"
          label="Undo"
          enabled={pen.canUndo.value}
          onClick={() => pen.undo()}
        />
      </>
    );
  }

  details(): ComponentChildren {
    const { board, navigation } = this.needs;
    const { grids, scan } = this.scanned;
    const shaded = scan?.shaded ?? [];
    const newPrizes = shaded.filter((cell) => !board.prizeCells.value.includes(cell));
    const adjust = (): void => navigation.go({ to: "scan" });
    return (
      <>
        {newPrizes.length > 0 && (
          <p class="aside">
            {text.shaded(shaded.length)}
            <Button class="small" onClick={() => board.play({ kind: "prize", cells: newPrizes })}>
              Use as prize cells
            </Button>
          </p>
        )}
        {scan && grids.length > 1 && (
          <p class="aside">
            {text.gridCount(grids.length)}
            <Button class="small" onClick={adjust}>
              Pick another
            </Button>
          </p>
        )}
        <p class="aside">
          {scan ? text.readAs(scan) : text.typingIn(board.view.value.alphabet)}
          <Button class="small" onClick={adjust}>
            Change
          </Button>
        </p>
      </>
    );
  }

  keyAction({ key, isCommand }: KeyPress): Action | undefined {
    const solve = (): void => this.needs.navigation.go({ to: "solve" });
    return isCommand && key === "Enter" ? solve : undefined;
  }

  private isOverPicture(): boolean {
    return this.showsPicture.value && this.scanned.straightened !== undefined;
  }
}
