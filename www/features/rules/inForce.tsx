import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { GameView } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Part } from "../../game/screen";
import { msg, t } from "../../wording";
import { Statements } from "./Statements";

/** A variant's rules, stated beside the board. */
export class RulesInForce implements Part {
  constructor(private readonly view: ReadonlySignal<GameView>) {}

  details(): ComponentChildren {
    const { statements } = this.view.value;
    return (
      statements.length > 0 && (
        <section class="in-force" aria-label={t("in-force-panel")}>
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
    const titles = board.view.value.statements.map(({ title }) => title);
    const statements = [
      { title: msg("in-force-applied"), statement: msg("in-force-titles", { titles }) },
      { title: msg("in-force-setters-words"), statement: msg("in-force-no-others") },
    ];
    return (
      words && (
        <section class="setters-words" aria-label={t("in-force-setters-words")}>
          <Statements statements={statements} />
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
