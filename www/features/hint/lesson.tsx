import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { HintRequest, Picture } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Cursor } from "../../game/cursor";
import type { Scope } from "../../game/scope";
import { type Layer, layer } from "../../ui/board/looks";
import type { Message } from "../../ui/message";
import { Evidence } from "./Evidence";
import { PRESS_AGAIN } from "./text";

/** How much of a step is told. */
export type Depth = "where" | "technique" | "reason";

export function hintRequest(board: Board, toTheEnd: boolean): HintRequest {
  const { puzzle, shown, removed, alphabet } = board.view.value;
  return { puzzle, board: shown, removed, alphabet, toTheEnd };
}

/** One step on show, for a hint or a walk: its status, and its evidence on the board. */
export class Lesson {
  /** The step, once its whole reason is told. */
  readonly told: ReadonlySignal<Picture | undefined> = computed(() =>
    this.depth.value === "reason" ? this.step.value : undefined,
  );
  readonly pointedReason: Signal<number | undefined> = signal();

  constructor(
    readonly needs: { board: Board; cursor: Cursor },
    scope: Scope,
    readonly step: ReadonlySignal<Picture | undefined>,
    readonly depth: ReadonlySignal<Depth>,
  ) {
    scope.effect(() => {
      void step.value;
      this.pointedReason.value = undefined;
    });
  }

  status(): Message | undefined {
    const [step, depth] = [this.step.value, this.depth.value];
    if (!step) return undefined;
    if (depth === "where")
      return { tone: "plain", headline: step.whereToLook, detail: PRESS_AGAIN };
    const detail = depth === "reason" ? step.finding : step.nudge;
    return { tone: "plain", headline: step.technique, detail };
  }

  layers(): Layer[] {
    const told = this.told.value;
    if (!told) return [layer(this.step.value?.focus, { highlight: "base" })];
    return [
      layer(told.bases, { highlight: "base" }),
      layer(told.covers, { highlight: "cover" }),
      layer(told.witnesses, { flag: "witness" }),
      // The evidence draws the candidates that matter in their place.
      layer(this.needs.board.view.value.cells.keys(), { marks: 0 }),
    ];
  }

  overlay(): ComponentChildren {
    const [told, view] = [this.told.value, this.needs.board.view.value];
    return told && <Evidence step={told} view={view} pointed={this.pointedReason.value} />;
  }
}
