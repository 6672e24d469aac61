import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import { CLASSIC } from "../../game/rules";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { say, t } from "../../wording";
import { Generating, type GeneratingNeeds, type Wishes, withinReach } from "./generating";

interface Needs extends GeneratingNeeds {
  board: Board;
  checking: Checking;
}

/** At the end of a game, offers another puzzle like it. */
export class NextPuzzle implements Part {
  private readonly generating: Generating;

  constructor(
    private readonly needs: Needs,
    scope: Scope,
  ) {
    this.generating = new Generating(needs, scope);
    scope.effect(() => {
      if (!this.isPressing()) this.generating.job.reset();
    });
  }

  details(): ComponentChildren {
    const { job } = this.generating;
    const [isSlow, failure] = [job.isSlow.value, this.generating.failure()];
    return (
      this.isPressing() && (
        <>
          <Button
            class="primary"
            onClick={() => (isSlow ? job.reset() : this.generating.openFresh(this.wishes()))}
          >
            {t(isSlow ? "next-puzzle-stop" : "next-puzzle")}
          </Button>
          {failure && (
            <p class="caution" role="alert">
              {say(failure)}
            </p>
          )}
        </>
      )
    );
  }

  isPressing(): boolean {
    return this.needs.board.view.value.standing === "won";
  }

  /** The same size, level and rules, or as near to them as can be made. */
  private wishes(): Wishes {
    const { board, checking } = this.needs;
    const { side, mix } = board.view.value;
    const same: Wishes = { side, mix, level: checking.level.value ?? "medium", isSymmetric: true };
    const classic = { ...same, mix: CLASSIC };
    return withinReach(same) ?? withinReach(classic) ?? classic;
  }
}
