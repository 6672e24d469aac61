import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Dailies } from "../../game/dailies";
import { CLASSIC } from "../../game/rules";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { say, t } from "../../wording";
import { Generating, type GeneratingNeeds, type Wishes, withinReach } from "./generating";

interface Needs extends GeneratingNeeds {
  board: Board;
  checking: Checking;
  dailies: Dailies;
}

/** At the end of a game, offers today's puzzle if that is due, or else another like this one. */
export class NextPuzzle implements Part {
  private readonly generating: Generating;

  constructor(
    private readonly needs: Needs,
    scope: Scope,
  ) {
    this.generating = new Generating(needs, scope);
    scope.effect(() => {
      if (!this.isPressing() || needs.dailies.offersToday.value) this.generating.job.reset();
    });
  }

  details(): ComponentChildren {
    const { dailies } = this.needs;
    if (dailies.offersToday.value)
      return (
        <Button class="primary" onClick={() => dailies.openToday()}>
          <Icon name="calendar" />
          {t("next-puzzle-today")}
        </Button>
      );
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
    const { board, dailies } = this.needs;
    return board.view.value.standing === "won" || dailies.offersToday.value;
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
