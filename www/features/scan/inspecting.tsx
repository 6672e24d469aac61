import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Cursor } from "../../game/cursor";
import type { Pen } from "../../game/pen";
import type { Part } from "../../game/screen";
import { Button, IconButton } from "../../ui/Button";
import { confirming } from "./compareText";
import { MendingPen } from "./mendingPen";
import { Around } from "./Pixels";
import type { Scanned, Scanner } from "./scanner";
import { Viewer } from "./Viewer";

/** In cells. The margin shows a symbol that strays over its lines. */
const PIECE_SIDE = 1.5;

interface Needs {
  board: Board;
  cursor: Cursor;
  scanner: Scanner;
}

/** Beside the keypad: the selected cell's piece of the picture, or all of it to type from. */
export class Inspecting implements Part {
  constructor(
    private readonly needs: Needs,
    private readonly scanned: Scanned,
    private readonly pen: Pen,
  ) {}

  keypad(): ComponentChildren {
    const { pen, scanned } = this;
    const cell = this.needs.cursor.cell.value;
    if (!(pen instanceof MendingPen)) return <Viewer pixels={scanned.sheet.pixels} />;
    return cell !== undefined && this.inspector(cell, pen);
  }

  private inspector(cell: number, pen: MendingPen): ComponentChildren {
    const { board, scanner } = this.needs;
    const open = scanner.doubts.cells.value;
    const isClue = board.view.value.cells[cell]?.kind === "clue";
    const [previous, next] =
      open.length > 0
        ? ["Previous cell to check", "Next cell to check"]
        : ["Previous cell", "Next cell"];
    return (
      <section class="inspector" aria-label="The selected cell" data-open={open.includes(cell)}>
        <figure>
          <div class="piece">{this.piece(cell)}</div>
          <figcaption>{board.nameOf(cell)}</figcaption>
        </figure>
        <figure>
          <div class="as-read">
            {isClue ? board.labelOf(board.symbolIn(cell)) : <small>blank</small>}
          </div>
          <figcaption>On the board</figcaption>
        </figure>
        <p>
          Choose the right symbol, or <kbd>Delete</kbd> for a blank.{" "}
          {open.includes(cell) && (
            <span class="for-keyboards">
              <kbd>Enter</kbd> keeps it.
            </span>
          )}
        </p>
        <div class="button-row">
          <IconButton icon="previous" label={previous} onClick={() => pen.goToNearest(-1)} />
          {/* The key makes each cell's button a new one, so that a double tap confirms only one. */}
          <Button
            key={cell}
            class="primary"
            enabled={open.includes(cell)}
            onClick={() => pen.settle()}
          >
            {confirming(scanner.doubts.open.value.find((doubt) => doubt.cell === cell))}
          </Button>
          <IconButton icon="next" label={next} onClick={() => pen.goToNearest(1)} />
        </div>
      </section>
    );
  }

  private piece(cell: number): ComponentChildren {
    const { straightened } = this.scanned;
    if (!straightened) return undefined;
    const { side } = this.needs.board.view.value;
    const size = straightened.width / side;
    const [col, row] = [cell % side, Math.floor(cell / side)];
    return (
      <Around
        pixels={straightened}
        middle={[(col + 0.5) * size, (row + 0.5) * size]}
        side={PIECE_SIDE * size}
      />
    );
  }
}
