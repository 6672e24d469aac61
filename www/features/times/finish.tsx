import type { ComponentChildren } from "preact";
import type { Timing } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import { bestOf, keyOf, type Times, titleOf } from "../../game/library/times";
import type { Navigation } from "../../game/navigation";
import type { Preferences } from "../../game/preferences";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { clockTime } from "../../ui/format";
import { t } from "../../wording";

interface Needs {
  board: Board;
  checking: Checking;
  navigation: Navigation;
  preferences: Preferences;
  times: Times;
}

const NOT_COUNTED = {
  counted: "times-counted-before",
  cameWithEntries: "times-came-with-entries",
  solutionShown: "times-solution-shown",
  walked: "times-walked",
  clockLost: "times-clock-lost",
  settled: "times-settled",
} as const satisfies Record<Timing, string>;

/** At the end of a game, how its time stands with the player's others, or why it does not count. */
export class Finish implements Part {
  constructor(private readonly needs: Needs) {}

  details(): ComponentChildren {
    const { board, navigation, preferences } = this.needs;
    const isDue = board.view.value.standing === "won" && preferences.get("showsTimer");
    const news = isDue && this.news();
    return (
      news && (
        <p class="aside with-buttons">
          <span>{news}</span>
          <Button class="small" onClick={() => navigation.openDialog("times")}>
            {t("times-title")}
          </Button>
        </p>
      )
    );
  }

  private news(): string | undefined {
    const { board, checking, times } = this.needs;
    const { seconds, timing } = board.kept.value.about.value;
    const own = times.of(board.kept.value);
    if (own) {
      if (own.seconds !== seconds || board.game.isReplay())
        return t("times-replayed", { time: clockTime(own.seconds) });
      const rivals = times.all.value.filter((time) => keyOf(time) === keyOf(own));
      const [best, group] = [bestOf(rivals), titleOf(own)];
      if (best !== own) return t("times-best-is", { group, time: clockTime(best.seconds) });
      return t(rivals.length > 1 ? "times-new-best" : "times-first", { group });
    }
    if (timing) return t(NOT_COUNTED[timing]);
    if (checking.verdict.value === "multiple") return t("times-several-solutions");
    return checking.isCutShort.value ? t("times-not-rated") : undefined;
  }
}
