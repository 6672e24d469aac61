import { batch, signal, untracked } from "@preact/signals";
import { CagePen, type CagePenNeeds } from "../../game/cagePen";
import type { Scope } from "../../game/scope";
import type { Doubts } from "./doubts";
import type { MendingPen } from "./mendingPen";

/** The Cages tool over a picture. It comes on by itself for a doubtful sum, and then goes on to the next doubt. */
export class MendingCagePen extends CagePen {
  /** Whether the player is drawing cages, so that the tool stays on wherever they go. */
  private isHeld = false;
  /** The cells of the cages that were taken away to be drawn again. */
  private readonly loose = signal<number[]>([]);

  constructor(
    needs: CagePenNeeds,
    scope: Scope,
    private readonly pen: MendingPen,
    private readonly doubts: Doubts,
  ) {
    super(needs);
    scope.effect(() => {
      void needs.cursor.cells.value;
      untracked(() => this.isHeld || this.set(pen.asked.value?.reason === "sum" || undefined));
    });
    scope.onEnd(() => this.set(undefined));
  }

  /** Joins the cages of these cells and asks for the sum, or takes them away to be drawn again. */
  mendBorder(pair: [number, number], areJoined: boolean): void {
    const { board, cursor } = this.needs;
    const cages = board.view.value.cages.filter((cage) =>
      pair.some((cell) => cage.cells.includes(cell)),
    );
    const cells = [...new Set([...cages.flatMap((cage) => cage.cells), ...pair])].sort(
      (one, other) => one - other,
    );
    const [first = pair[0]] = cells;
    // The sum that was read is kept, if the joined cage can have it.
    const sums = [...cages.flatMap(({ sum }) => sum ?? []), 0];
    batch(() => {
      board.removeCages(pair);
      const joins = sums.map((sum) => board.wayToCage(cells, sum));
      const join = areJoined && joins.find((move) => !board.faultIn(move));
      if (join) {
        board.play(join);
        this.doubts.add([{ cell: first, reason: "sum" }]);
        cursor.select(first);
      } else {
        this.loose.value = cells;
        this.hold(true);
        cursor.clear();
      }
    });
  }

  /** How many cells still wait for their new cage. */
  leftToDraw(): number {
    const { cells } = this.needs.board.view.value;
    return this.loose.value.filter((cell) => cells[cell]?.cage === undefined).length;
  }

  override toggle(): void {
    this.hold(!this.isOn.value);
  }

  override erase(): void {
    this.hold(true);
    super.erase();
  }

  override typeDigit(digit: string): void {
    this.pen.once(digit, () =>
      batch(() => {
        super.typeDigit(digit);
        if (this.hasWholeSum()) this.finish();
      }),
    );
  }

  /** Skipping leaves a doubtful sum open. */
  override moveOn(): void {
    if (this.waiting.value || (this.isHeld && !this.isRedrawn())) super.moveOn();
    else {
      this.hold(false);
      this.pen.goToNextDoubt();
    }
  }

  private finish(): void {
    if (this.isHeld && !this.isRedrawn()) return;
    const cells = this.cells.value;
    this.hold(false);
    this.pen.settle(
      this.doubts.open.value.filter(({ cell, reason }) => reason === "sum" && cells.includes(cell)),
    );
  }

  private isRedrawn(): boolean {
    return this.loose.value.length > 0 && this.leftToDraw() === 0;
  }

  private hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    if (!isHeld) this.loose.value = [];
    this.set(isHeld || undefined);
  }
}
