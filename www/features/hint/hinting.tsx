import { batch, computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Activity } from "../../engine/activity";
import type { GameView, Picture } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Cursor } from "../../game/cursor";
import { type Mistakes, wrongEntries } from "../../game/mistakes";
import type { Navigation } from "../../game/navigation";
import type { Preferences } from "../../game/preferences";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import { Button, IconButton } from "../../ui/Button";
import type { Layer } from "../../ui/board/looks";
import type { Message } from "../../ui/message";
import { LessonView } from "./LessonView";
import { type Depth, hintRequest, Lesson } from "./lesson";
import * as text from "./text";

interface Needs {
  board: Board;
  checking: Checking;
  cursor: Cursor;
  mistakes: Mistakes;
  navigation: Navigation;
  preferences: Preferences;
}

/** The Hint button: each press tells more. Any other change to the board ends the hint. */
export class Hinting implements Part {
  private readonly job: Activity<"hint">;
  /** The removals that the next placement needs, and then that placement. */
  private readonly plan = signal<Picture[]>([]);
  private readonly applied = signal(0);
  private readonly depth = signal<Depth>("where");
  /** The job's last report. Until then the plan may grow. */
  private readonly result = computed(() => {
    const progress = this.job.progress.value;
    return progress?.done && !progress.stopped ? progress.report : undefined;
  });
  private readonly step = computed(() => this.result.value && this.plan.value[this.applied.value]);
  private readonly lesson: Lesson;
  /** The position that the plan's next step starts from. */
  private view: GameView;

  constructor(
    private readonly needs: Needs,
    scope: Scope,
  ) {
    const { board, checking } = needs;
    this.job = scope.job();
    this.lesson = new Lesson(needs, scope, this.step, this.depth);
    this.view = board.view.value;
    this.job.start({ kind: "hint", ask: hintRequest(board, false) }, ({ report }) => {
      this.plan.value = [...this.plan.value, ...report.steps];
      if (report.outcome.verdict === "unique") board.setMode("play");
    });
    checking.hurry();
  }

  onRepeat(): void {
    const { mistakes, navigation } = this.needs;
    const result = this.result.value;
    const [solution] = result?.outcome.solutions ?? [];
    if (solution && result?.mistakes.length)
      navigation.go({ to: "game" }, () => mistakes.find(solution));
    else if (result) this.depth.value = this.depth.value === "where" ? "technique" : "reason";
  }

  apply(): void {
    const { board, preferences } = this.needs;
    const step = this.step.value;
    if (!step) return;
    const { place, remove } = step;
    batch(() => {
      board.play({ kind: "deduce", place, remove, tidies: preferences.get("tidiesMarks") });
      // The rest of the plan is kept, so that its removals all lead to the same placement.
      if (++this.applied.value < this.plan.value.length) this.view = board.view.value;
      this.depth.value = "where";
    });
  }

  status(): Message | undefined {
    const result = this.result.value;
    if (!result) return text.THINKING;
    const { verdict } = result.outcome;
    if (verdict === "multiple" || verdict === "none") return text.UNSOUND[verdict];
    if (result.mistakes.length === 0) return this.lesson.status() ?? text.NOTHING_LEFT;
    const names = result.mistakes.map((cell) => this.needs.board.nameOf(cell));
    return { ...wrongEntries(names), detail: text.PRESS_FOR_MISTAKES };
  }

  layers(): Layer[] {
    return this.lesson.layers();
  }

  overlay(): ComponentChildren {
    return this.lesson.overlay();
  }

  details(): ComponentChildren {
    const close = (): void => this.needs.navigation.go({ to: "game" });
    if (this.job.isSlow.value) return <Button onClick={close}>Stop</Button>;
    return (
      this.step.value && (
        <section class="lesson" aria-label="The step">
          <div class="lesson-controls">
            <p class="aside">{text.placeInPlan(this.applied.value, this.plan.value.length)}</p>
            {this.depth.value === "reason" && (
              <Button class="small primary" onClick={() => this.apply()}>
                Apply
              </Button>
            )}
            <IconButton icon="close" label="Close the hint" onClick={close} />
          </div>
          <LessonView lesson={this.lesson} />
        </section>
      )
    );
  }

  /** Until the reason is told, the player is looking for the move, and needs the magnifier. */
  isPressing(): boolean {
    return this.job.isSlow.value || this.lesson.told.value !== undefined;
  }

  onEscape(): void {
    this.needs.navigation.go({ to: "game" });
  }

  isOver(): boolean {
    const isLost = !this.job.isActive.value && !this.result.value;
    return isLost || this.needs.board.view.value !== this.view;
  }
}
