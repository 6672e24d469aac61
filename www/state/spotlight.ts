import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import type { Notices } from "./notices";
import { counted } from "./wording";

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
    private readonly notices: Notices,
  ) {
    effect(() => {
      void board.kept.value;
      this.latest.value = undefined;
    });
    effect(() => {
      const [cell, other] = cursor.cells.value;
      const symbol = board.view.peek().cells[cell ?? -1]?.symbol;
      if (symbol !== undefined && other === undefined) this.follow(symbol);
    });
  }

  follow(symbol: number): void {
    if (symbol !== this.latest.peek() && this.isOn.peek()) this.notices.clear();
    this.latest.value = symbol;
  }

  shineOn(symbol: number): void {
    batch(() => {
      this.isWanted.value = true;
      this.latest.value = symbol;
      this.announce();
    });
  }

  toggle(): void {
    this.isWanted.value = !this.isWanted.value;
    if (this.isOn.value) this.announce();
    else this.notices.clear();
  }

  private announce(): void {
    const label = this.board.labels.value[this.symbol.value ?? -1];
    this.notices.show({
      tone: "plain",
      headline: label
        ? `${label} has ${counted(this.places.value.length, "possible place")}`
        : "Places",
      detail: `Select ${label ? "another" : "a"} symbol on the board to see where it can go.`,
    });
  }
}
