import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import { type Mistakes, struckMarks, wrongEntries } from "../../game/mistakes";
import type { Notices } from "../../game/notices";
import type { Preferences } from "../../game/preferences";
import { reminderOf } from "../../game/rules";
import type { Part } from "../../game/screen";
import type { Spotlight } from "../../game/spotlight";
import type { Timer } from "../../game/timer";
import { Button } from "../../ui/Button";
import { type Layer, layer } from "../../ui/board/looks";
import { clockTime } from "../../ui/format";
import { detailed, type Status } from "../../ui/status";
import { abridged, msg, sentences, t } from "../../wording";
import { type Surroundings, whereAidsAre } from "./whereAidsAre";

interface Needs extends Surroundings {
  board: Board;
  mistakes: Mistakes;
  notices: Notices;
  preferences: Preferences;
  spotlight: Spotlight;
  timer: Timer;
}

/** How the player's entries stand: wrong, clashing, under way or finished. */
export class Playing implements Part {
  constructor(private readonly needs: Needs) {}

  status(): Status | undefined {
    return this.won() ?? this.mistaken() ?? this.clashing() ?? this.shaded() ?? this.underWay();
  }

  layers(): Layer[] {
    return [layer(this.needs.mistakes.known.value, { flag: "wrong" })];
  }

  overlay(): ComponentChildren {
    return this.needs.board.view.value.standing === "won" && <div class="celebration" />;
  }

  details(): ComponentChildren {
    const { mistakes, notices } = this.needs;
    const goBack = (): void => {
      mistakes.goBack();
      notices.show(detailed("good", "play-gone-back"));
    };
    const unstrike = (): void => {
      mistakes.unstrike();
      notices.show(detailed("good", "play-marks-restored"));
    };
    return (
      this.isPressing() && (
        <>
          {mistakes.struck.value.length > 0 && (
            <Button class="small go-back" onClick={unstrike}>
              {t("play-restore-marks")}
            </Button>
          )}
          <Button class="small go-back" onClick={goBack}>
            {t("play-before-mistake")}
          </Button>
        </>
      )
    );
  }

  isPressing(): boolean {
    return this.needs.mistakes.known.value.length > 0;
  }

  private won(): Status | undefined {
    const { board, preferences, timer } = this.needs;
    if (board.view.value.standing !== "won") return undefined;
    return preferences.get("showsTimer")
      ? detailed("good", "play-won-in-time", { time: clockTime(timer.seconds.value) })
      : detailed("good", "play-won");
  }

  private mistaken(): Status | undefined {
    const { board, mistakes } = this.needs;
    const [known, struck] = [mistakes.known.value, mistakes.struck.value];
    if (known.length === 0) return undefined;
    if (struck.length === 0) return wrongEntries(board.namesOf(known));
    const [status, count] = [struckMarks(board.namesOf(struck)), known.length - struck.length];
    const entriesToo = count > 0 && msg("play-wrong-entries-too", { count });
    return { ...status, detail: sentences(status.detail, entriesToo) };
  }

  private clashing(): Status | undefined {
    const { board } = this.needs;
    const { brokenFigure: figure, cells } = board.view.value;
    if (!cells.some(({ kind, clashing }) => kind === "entry" && clashing)) return undefined;
    const headline = msg("play-clash");
    if (figure) return { tone: "bad", headline, detail: msg("play-clash-with-figure", { figure }) };
    const [first = 0, second] = board.clashes.value;
    // One cell alone can clash only with its limit or its cage's sum.
    const alone = cells[first]?.limit ? "play-clash-with-limit" : "play-clash-with-sum";
    const detail =
      second === undefined
        ? msg(alone, { cell: board.nameOf(first) })
        : msg("play-clash-between", { cells: abridged(board.namesOf(board.clashes.value)) });
    return { tone: "bad", headline, detail };
  }

  private shaded(): Status | undefined {
    const { board, spotlight } = this.needs;
    const [lit, pairs] = [spotlight.symbol.value, spotlight.pairs.value];
    const place = whereAidsAre(this.needs);
    if (lit !== undefined) {
      const [symbol, count] = [board.labelOf(lit), spotlight.places.value.length];
      return detailed("plain", "play-places", { symbol, count, place });
    }
    if (spotlight.isOn.value) return detailed("plain", "play-places-no-symbol");
    if (!pairs || board.view.value.isComplete) return undefined;
    return detailed("plain", "play-pairs", { count: pairs.length, place });
  }

  private underWay(): Status | undefined {
    const { board } = this.needs;
    const view = board.view.value;
    if (view.standing !== "underWay") return undefined;
    const toGo = msg("play-cells-to-go", { count: view.blankCount });
    return { tone: "plain", headline: board.name.value, detail: sentences(toGo, reminderOf(view)) };
  }
}
