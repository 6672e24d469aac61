import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { GameView } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import { VERDICTS } from "../../game/names";
import type { Part } from "../../game/screen";
import type { Message } from "../../ui/message";
import { Statements } from "./Statements";

/** A variant's rules, stated beside the board. */
export class RulesInForce implements Part {
  constructor(private readonly view: ReadonlySignal<GameView>) {}

  details(): ComponentChildren {
    const { statements } = this.view.value;
    return (
      statements.length > 0 && (
        <section class="in-force" aria-label="The rules">
          <Statements statements={statements} />
        </section>
      )
    );
  }
}

/** Rules that came with the puzzle only as words. No verdict or hint takes them into account. */
export class UnappliedRules implements Part {
  constructor(private readonly needs: { board: Board; checking: Checking }) {}

  /** Explains several solutions by the unapplied rules. `Findings` would blame a missing clue. */
  status(): Message | undefined {
    const { board, checking } = this.needs;
    if (!board.unappliedRules.value || checking.verdict.value !== "multiple") return undefined;
    if (board.view.value.standing !== "fresh") return undefined;
    return {
      ...VERDICTS.multiple,
      detail: "That may be because its rules in words are not applied.",
    };
  }

  details(): ComponentChildren {
    const words = this.needs.board.unappliedRules.value;
    return (
      words && (
        <section class="unapplied" aria-label="Rules that are not applied">
          <p class="caution">
            <b>These rules are not applied.</b> Solve, hints and checks ignore them.
          </p>
          <blockquote>{words}</blockquote>
        </section>
      )
    );
  }

  /** Until play begins, they matter more than the magnifier. */
  isPressing(): boolean {
    const { board } = this.needs;
    const isUnplayed = board.mode.value === "play" && board.view.value.standing === "fresh";
    return board.unappliedRules.value !== undefined && isUnplayed;
  }
}
