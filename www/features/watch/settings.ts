import { type Signal, signal } from "@preact/signals";
import type { Grain, Strategy } from "../../engine/wasm";
import type { ProblemTopic, PuzzleTopic } from "./topics";

/** The choices that last from one watch to the next. */
export class WatchSettings {
  readonly strategy: Signal<Strategy> = signal("textbook");
  readonly grain: Signal<Grain> = signal("placement");
  readonly speed: Signal<number> = signal(2);
  /** Where the lesson was closed before its end. */
  lessonPage = 0;
  /** The Sudoku that was last linked to. It stays on the list. */
  readonly linkedPuzzle: Signal<PuzzleTopic | undefined> = signal();
  /** The packing that was last drawn or linked to. */
  readonly packing: Signal<ProblemTopic | undefined> = signal();
}
