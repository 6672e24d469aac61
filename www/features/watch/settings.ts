import { type Signal, signal } from "@preact/signals";
import type { Strategy } from "../../engine/wasm";

/** The choices that last from one watch to the next. */
export class WatchSettings {
  readonly strategy: Signal<Strategy> = signal("textbook");
  readonly speed: Signal<number> = signal(2);
}
