import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { GameView } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Part } from "../../game/screen";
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

/** What the setter wrote or drew beside the puzzle. It may only restate rules that are applied. */
export class SettersWords implements Part {
  constructor(private readonly needs: { board: Board }) {}

  details(): ComponentChildren {
    const { board } = this.needs;
    const words = board.unappliedRules.value;
    const titles = board.view.value.statements.map(({ title }) => title).join(", ");
    return (
      words && (
        <section class="setters-words" aria-label="The setter’s words">
          <p class="statement">
            <b>Rules applied.</b> {titles || "Classic"}.
          </p>
          <p class="statement">
            <b>The setter’s words.</b> Any other rule in them is not applied.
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
