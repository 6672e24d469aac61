import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Board } from "./board";

/** The selected cell, and typing into it. None of this is undone. */
export class Cursor {
  private readonly chosen = signal<number | undefined>(undefined);
  /** Whether typing brought the cursor here, so that Backspace means the cell before. */
  private ranOn = false;
  readonly likesToRunOn: Signal<boolean> = signal(true);
  readonly runsOn: ReadonlySignal<boolean> = computed(
    () => this.likesToRunOn.value && this.board.mode.value === "edit",
  );
  /** Undefined until a cell is chosen, so that a fresh puzzle shows no highlight. */
  readonly cell: ReadonlySignal<number | undefined> = computed(() => {
    const cell = this.chosen.value;
    return cell === undefined ? undefined : Math.min(cell, this.lastCell());
  });

  constructor(
    private readonly board: Board,
    private readonly onLocked: () => void,
  ) {}

  select(cell: number): void {
    this.chosen.value = Math.max(0, Math.min(cell, this.lastCell()));
    this.ranOn = false;
  }

  /** Moves by rows and columns, and stops at the edge. */
  move(rows: number, cols: number): void {
    const side = this.board.side.value;
    const within = (line: number): number => Math.max(0, Math.min(line, side - 1));
    this.select(
      within(Math.floor(this.here() / side) + rows) * side + within((this.here() % side) + cols),
    );
  }

  type(symbol: number): void {
    batch(() => {
      this.write(symbol);
      this.runOn();
    });
  }

  runOn(): void {
    if (this.runsOn.value) this.skip();
  }

  skip(): void {
    const from = this.here();
    this.select(from + 1);
    this.ranOn = this.here() !== from;
  }

  /** Goes to the start of the next row, unless typing has just run on to it. */
  nextRow(): void {
    const side = this.board.side.value;
    const wrapped = this.ranOn && this.here() % side === 0;
    this.move(wrapped ? 0 : 1, -side);
  }

  erase(): void {
    this.write(undefined);
  }

  backspace(): void {
    const stepsBack = this.ranOn && this.runsOn.value;
    if (stepsBack) this.select(this.here() - 1);
    this.erase();
    this.ranOn = stepsBack;
  }

  write(symbol: number | undefined): void {
    this.select(this.here());
    const cell = this.here();
    if (this.board.mode.value === "edit") this.board.play({ kind: "setClue", cell, symbol });
    else if (this.board.view.value.cells[cell]?.kind === "clue") this.onLocked();
    else this.board.play({ kind: "setEntry", cell, symbol });
  }

  private here(): number {
    return this.cell.value ?? 0;
  }

  private lastCell(): number {
    return this.board.side.value ** 2 - 1;
  }
}
