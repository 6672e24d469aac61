import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Board } from "./board";
import type { Preferences } from "./preferences";

/** What the player is holding in Play: a colour, and with the “Symbol first” setting a symbol. */
export class Brush {
  private readonly wantsPalette = signal(false);
  private readonly heldColour = signal<number | undefined>();
  private readonly heldSymbol = signal<number | undefined>();
  /** Whether the keypad chooses a symbol, which taps on cells then write. */
  readonly isSymbolFirst: ReadonlySignal<boolean> = computed(
    () => this.preferences.get("isSymbolFirst") && this.board.mode.value === "play",
  );
  readonly showsPalette: ReadonlySignal<boolean> = computed(
    () => this.wantsPalette.value && this.board.mode.value === "play",
  );
  readonly colour: ReadonlySignal<number | undefined> = computed(() =>
    this.showsPalette.value ? this.heldColour.value : undefined,
  );
  readonly symbol: ReadonlySignal<number | undefined> = computed(() =>
    this.isSymbolFirst.value ? this.heldSymbol.value : undefined,
  );

  constructor(
    private readonly board: Board,
    private readonly preferences: Preferences,
  ) {
    effect(() => {
      void board.kept.value;
      this.wantsPalette.value = false;
      this.letGo();
    });
  }

  togglePalette(): void {
    this.wantsPalette.value = !this.wantsPalette.value;
    this.heldColour.value = undefined;
  }

  holdColour(colour: number | undefined): void {
    if (colour) this.wantsPalette.value = true;
    this.heldColour.value = colour;
  }

  holdSymbol(symbol: number | undefined): void {
    this.heldSymbol.value = symbol;
  }

  letGo(): void {
    this.heldColour.value = this.heldSymbol.value = undefined;
  }
}
