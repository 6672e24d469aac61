import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Board } from "./board";
import type { Cursor } from "./cursor";

/**
 * What is shaded on request: the places where one symbol could still go, or else the cells with two
 * candidates. The symbol follows the last one selected or entered.
 */
export class Spotlight {
  private readonly wanted = signal<"places" | "pairs" | undefined>();
  private readonly latest = signal<number | undefined>(undefined);
  readonly isOn: ReadonlySignal<boolean> = computed(
    () => this.wanted.value === "places" && this.board.mode.value === "play",
  );
  readonly symbol: ReadonlySignal<number | undefined> = computed(() =>
    this.isOn.value ? this.latest.value : undefined,
  );
  readonly places: ReadonlySignal<number[]> = computed(() =>
    this.symbol.value === undefined ? [] : [...this.board.game.places(this.symbol.value)],
  );
  /** Undefined unless they are asked for. */
  readonly pairs: ReadonlySignal<number[] | undefined> = computed(() =>
    this.wanted.value === "pairs" && this.board.mode.value === "play"
      ? this.board.cellsWhere(({ candidateCount }) => candidateCount === 2)
      : undefined,
  );

  constructor(
    private readonly board: Board,
    cursor: Cursor,
  ) {
    effect(() => {
      void board.kept.value;
      this.latest.value = undefined;
      this.wanted.value = undefined;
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
      this.wanted.value = "places";
      this.follow(symbol);
    });
  }

  toggle(what: "places" | "pairs" = "places"): void {
    this.wanted.value = this.wanted.value === what ? undefined : what;
  }
}
