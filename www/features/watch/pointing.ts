import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { describeItem, type Frame, type GameView, type ItemView } from "../../engine/wasm";

/** The item or the option that the pointer or the keyboard is on, in a picture or in the matrix. */
export class Pointing {
  readonly item: Signal<number | undefined> = signal();
  readonly option: Signal<number | undefined> = signal();
  /** What a puzzle's item stands for. */
  readonly meaning: ReadonlySignal<ItemView | undefined> = computed(() => {
    const item = this.item.value;
    const frame = item === undefined ? undefined : this.frame.value;
    if (item === undefined || !frame?.board) return undefined;
    const { puzzle, alphabet } = this.view.value;
    const candidates = new Uint32Array(frame.board.candidates);
    return describeItem(puzzle, alphabet, candidates, item, frame.optionsLeft[item] ?? -1);
  });

  constructor(
    private readonly view: ReadonlySignal<GameView>,
    private readonly frame: ReadonlySignal<Frame | undefined>,
  ) {}

  at(target: { item?: number | undefined; option?: number | undefined }): void {
    batch(() => {
      this.item.value = target.item;
      this.option.value = target.option;
    });
  }

  /** A finger has no hover, so what it has touched stays lit. */
  readonly leave = (event: PointerEvent | FocusEvent): void => {
    if (!("pointerType" in event) || event.pointerType === "mouse") this.at({});
  };

  /** Up and down go through the options, and left and right through the items. */
  onKey(event: KeyboardEvent, items: number[], options: number[]): void {
    const by = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const next = (all: number[], now = -1): number | undefined =>
      all[all.indexOf(now) + by] ?? all[Math.max(0, all.indexOf(now))];
    if (/Up|Down/.test(event.key)) this.at({ option: next(options, this.option.value) });
    else this.at({ item: next(items, this.item.value) });
  }
}

/** By key: the rows and columns to move. */
export const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
