import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { allTechniques, type Timing } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import { bestOf, keyOf, type Times, titleOf } from "../../game/library/times";
import type { Navigation } from "../../game/navigation";
import type { Preferences } from "../../game/preferences";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { clockTime } from "../../ui/format";
import { msg, say, sentences, t, type Value } from "../../wording";

interface Needs {
  board: Board;
  checking: Checking;
  navigation: Navigation;
  preferences: Preferences;
  /** The name of the technique that Practice offers. */
  studied: Signal<string>;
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

/** At the end of a game: what the puzzle needed, how the player did, and what to practise. */
export class Finish implements Part {
  constructor(private readonly needs: Needs) {}

  details(): ComponentChildren {
    const { board, navigation, preferences, studied } = this.needs;
    if (!this.isPressing()) return undefined;
    const stuckOn = board.kept.value.about.value.tally?.stuckOn;
    const technique = stuckOn && allTechniques().find(({ name }) => name === stuckOn);
    const practise = (name: string): void => {
      studied.value = name;
      navigation.openDialog("techniques");
    };
    const news = preferences.get("showsTimer") && this.news();
    return (
      <>
        <p class="aside with-buttons finish">
          <span>{say(this.summary())}</span>
          {technique && (
            <Button class="small" onClick={() => practise(technique.name)}>
              {t("finish-practise", { technique: technique.title })}
            </Button>
          )}
        </p>
        {news && (
          <p class="aside with-buttons finish">
            <span>{news}</span>
            <Button class="small" onClick={() => navigation.openDialog("times")}>
              {t("times-title")}
            </Button>
          </p>
        )}
      </>
    );
  }

  isPressing(): boolean {
    return this.needs.board.view.value.standing === "won";
  }

  needsKeypadRoom(): boolean {
    return this.isPressing();
  }

  private summary(): Value {
    const { board, checking } = this.needs;
    const { tally } = board.kept.value.about.value;
    const technique = checking.hardest.value;
    return sentences(
      technique && msg("finish-needed", { technique }),
      checking.level.value === "extreme" && msg("finish-needed-chains"),
      tally && msg("finish-tally", { hints: tally.hints, mistakes: tally.mistakes }),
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
