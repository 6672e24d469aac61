import type { Activity } from "../../engine/activity";
import type { GameView } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import { VERDICTS } from "../../game/names";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import { type Question, question, type Status } from "../../ui/status";
import { duration, facts, type Message, msg, type Value } from "../../wording";

/** Someone who has come to play must not be one slip away from the solution. */
export function questionBeforeSolving(board: Board): Question | undefined {
  return board.isForPlaying.value ? question("solving-spoils") : undefined;
}

/** The Solve button's work, and its result. Any other change to the board ends it. */
export class Solving implements Part {
  private readonly job: Activity<"solve">;
  private view: GameView;

  /** `explain` gives what the check has to say of the same clues. */
  constructor(
    private readonly needs: { board: Board; checking: Checking },
    scope: Scope,
    private readonly explain: () => Value | undefined,
  ) {
    this.job = scope.job();
    this.view = needs.board.view.value;
    this.onRepeat();
  }

  onRepeat(): void {
    const { board, checking } = this.needs;
    const request = {
      kind: "solve",
      source: { grid: board.puzzle.value },
      strategy: "learning",
    } as const;
    this.job.start(request, ({ report }) => {
      const { verdict, solution } = report.answer;
      if (verdict === "unique" && solution) board.play({ kind: "showSolution", solution });
      this.view = board.view.value;
    });
    checking.hurry();
  }

  stopper(): Action | undefined {
    return this.job.isSlow.value ? () => this.job.stop() : undefined;
  }

  status(): Status | undefined {
    const update = this.job.latest.value;
    const time = update && duration(update.millis);
    if (this.job.isActive.value) {
      const deadEnds =
        update && msg("solving-dead-ends", { count: update.report.counters.deadEnds });
      return { tone: "plain", headline: msg("solving-running"), meter: facts(time, deadEnds) };
    }
    if (!update) return undefined;
    if (update.stopped)
      return {
        tone: "warning",
        headline: facts(msg("solving-stopped"), time),
        detail: msg("solving-undecided"),
      };
    const { verdict } = update.report.answer;
    const [{ tone, headline }, level] = [VERDICTS[verdict], this.needs.checking.level.value];
    return {
      tone,
      headline: facts(headline, level && msg(`level-${level}`)),
      detail: verdict === "unique" ? this.aboutUndo() : this.explain(),
    };
  }

  isOver(): boolean {
    return this.needs.board.view.value !== this.view;
  }

  private aboutUndo(): Message {
    return this.needs.board.view.value.standing === "shown"
      ? msg("solving-undo")
      : msg("solving-already-full");
  }
}
