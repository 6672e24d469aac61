import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Activity } from "../../engine/activity";
import type { GameView, Picture } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Cursor } from "../../game/cursor";
import type { Mistakes } from "../../game/mistakes";
import type { Navigation } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Preferences } from "../../game/preferences";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import { Button, IconButton } from "../../ui/Button";
import { type Layer, symbolLayer } from "../../ui/board/looks";
import type { KeyPress } from "../../ui/keyPress";
import type { Message } from "../../ui/message";
import { LessonView } from "./LessonView";
import { type Depth, hintRequest, Lesson } from "./lesson";
import * as text from "./text";

interface Needs {
  board: Board;
  cursor: Cursor;
  mistakes: Mistakes;
  navigation: Navigation;
  notices: Notices;
  preferences: Preferences;
}

/** A walk through the rest of the solution. It is drawn over the board, and changes nothing. */
export class Walking implements Part {
  private readonly job: Activity<"hint">;
  private readonly steps = signal<Picture[]>([]);
  private readonly index = signal(0);
  private readonly passed = computed(() => this.steps.value.slice(0, this.index.value));
  private readonly lesson: Lesson;
  private readonly view: GameView;

  constructor(
    private readonly needs: Needs,
    scope: Scope,
  ) {
    const { board, mistakes } = needs;
    const step = computed(() => this.steps.value[this.index.value]);
    this.job = scope.job();
    this.lesson = new Lesson(needs, scope, step, signal<Depth>("reason"));
    this.view = board.view.value;
    this.job.start({ kind: "hint", ask: hintRequest(board, true) }, ({ report }) => {
      this.steps.value = [...this.steps.value, ...report.steps];
      const [solution] = report.outcome.solutions;
      // There is no walk from a wrong entry, so Play takes over and says where it is.
      if (solution && report.mistakes.length > 0) mistakes.find(solution);
    });
  }

  goTo(index: number): void {
    this.index.value = Math.max(0, Math.min(index, this.steps.value.length - 1));
  }

  /** It never runs on to the last step, which would show the whole solution. */
  skipSingles(): void {
    const next = this.steps.value.findIndex(
      (step, index) => index > this.index.value && !step.isSingle,
    );
    if (next >= 0) this.goTo(next);
    else this.needs.notices.show(this.isWhole() ? text.ONLY_SINGLES : text.ONLY_SINGLES_SO_FAR);
  }

  /** Makes the steps before this one the player's own, as one move. */
  playFromHere(): void {
    const { board, navigation, preferences } = this.needs;
    const passed = this.passed.value;
    navigation.go({ to: "game" }, () =>
      board.play({
        kind: "deduce",
        place: passed.flatMap(({ place }) => place),
        remove: passed.flatMap(({ remove }) => remove),
        tidies: preferences.get("tidiesMarks"),
      }),
    );
  }

  status(): Message {
    return this.lesson.status() ?? text.THINKING;
  }

  layers(): Layer[] {
    const placed = this.passed.value.flatMap(({ place }) => place);
    return [symbolLayer(this.view, placed, "example"), ...this.lesson.layers()];
  }

  overlay(): ComponentChildren {
    return this.lesson.overlay();
  }

  controls(): ComponentChildren {
    const [index, total] = [this.index.value, this.steps.value.length];
    return (
      <div class="button-row walk-controls">
        <Button enabled={index > 0} onClick={() => this.goTo(index - 1)}>
          Previous
        </Button>
        <Button class="primary" enabled={index < total - 1} onClick={() => this.goTo(index + 1)}>
          Next
        </Button>
        <IconButton icon="close" label="End the walk" onClick={() => this.onEscape()} />
      </div>
    );
  }

  details(): ComponentChildren {
    const [index, total] = [this.index.value, this.steps.value.length];
    return (
      <section class="lesson" aria-label="The step">
        <div class="choices">
          <Button class="small" onClick={() => this.skipSingles()}>
            Skip the singles
          </Button>
          <Button class="small" onClick={() => this.playFromHere()}>
            Play on from here
          </Button>
        </div>
        <p class="aside">
          {total > 0 && text.placeInWalk(index, total, this.isWhole())}
          {this.job.isSlow.value && (
            <Button class="small" onClick={() => this.job.stop()}>
              Stop
            </Button>
          )}
        </p>
        <LessonView lesson={this.lesson} />
      </section>
    );
  }

  keyAction({ key, isCommand }: KeyPress): Action | undefined {
    const by = { ArrowLeft: -1, ",": -1, ArrowRight: 1, ".": 1 }[key];
    return by && !isCommand ? () => this.goTo(this.index.value + by) : undefined;
  }

  onEscape(): void {
    this.needs.navigation.go({ to: "game" });
  }

  isOver(): boolean {
    const hasNoStep = !this.job.isActive.value && this.steps.value.length === 0;
    return hasNoStep || this.needs.board.view.value !== this.view;
  }

  private isWhole(): boolean {
    const progress = this.job.progress.value;
    return progress?.done === true && !progress.stopped;
  }
}
