import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Board } from "./board";
import type { Cursor } from "./cursor";

/** One symbol, and the places where it could still go. It follows the last one selected or entered. */
export class Spotlight {
  private readonly isWanted = signal(false);
  private readonly latest = signal<number | undefined>(undefined);
  readonly isOn: ReadonlySignal<boolean> = computed(
    () => this.isWanted.value && this.board.mode.value === "play",
  );
  readonly symbol: ReadonlySignal<number | undefined> = computed(() =>
    this.isOn.value ? this.latest.value : undefined,
  );
  readonly places: ReadonlySignal<number[]> = computed(() =>
    this.symbol.value === undefined ? [] : [...this.board.game.places(this.symbol.value)],
  );

  constructor(
    private readonly board: Board,
    cursor: Cursor,
  ) {
    effect(() => {
      void board.kept.value;
      this.latest.value = undefined;
      this.isWanted.value = false;
    });
    effect(() => {
      const [cell, other] = cursor.cells.value;
      const symbol = untracked(() => board.symbolIn(cell));
      if (symbol !== undefined && other === undefined) this.follow(symbol);
    });
  }

  follow(symbol: number): void {
    this.latest.value = symbol;
  }

  shineOn(symbol: number): void {
    batch(() => {
      this.isWanted.value = true;
      this.follow(symbol);
    });
  }

  toggle(): void {
    this.isWanted.value = !this.isWanted.value;
  }
}
