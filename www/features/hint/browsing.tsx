import { batch, computed, type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Activity } from "../../engine/activity";
import type { Diagram, GameView } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Cursor } from "../../game/cursor";
import { playDeduction } from "../../game/deduction";
import type { Times } from "../../game/library/times";
import type { Mistakes } from "../../game/mistakes";
import type { Navigation } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Preferences } from "../../game/preferences";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import type { Tally } from "../../game/tally";
import { Button, IconButton } from "../../ui/Button";
import type { Layer } from "../../ui/board/looks";
import type { Zoom } from "../../ui/board/zoom";
import type { KeyPress } from "../../ui/keyPress";
import type { Status } from "../../ui/status";
import { t } from "../../wording";
import { hintRequest } from "./asking";
import { LessonView } from "./LessonView";
import { Lesson } from "./lesson";
import { thinking } from "./text";

export interface BrowsingNeeds {
  board: Board;
  checking: Checking;
  cursor: Cursor;
  mistakes: Mistakes;
  navigation: Navigation;
  notices: Notices;
  preferences: Preferences;
  tally: Tally;
  times: Times;
  zoom: Zoom;
}

/** Many steps, as an overview or one at a time. They are drawn over the board, and change nothing. */
export abstract class Browsing implements Part {
  protected readonly job: Activity<"hint">;
  protected readonly steps: Signal<Diagram[]> = signal([]);
  /** The step that was last on show, or -1 before the first. */
  protected readonly index: Signal<number> = signal(-1);
  protected readonly isAtOverview: Signal<boolean> = signal(true);
  protected readonly lesson: Lesson;
  protected readonly view: GameView;

  constructor(
    protected readonly needs: BrowsingNeeds,
    scope: Scope,
    extent: "path" | "all",
  ) {
    const { board, mistakes, navigation } = needs;
    const step = computed(() =>
      this.isAtOverview.value ? undefined : this.steps.value[this.index.value],
    );
    this.job = scope.job();
    this.lesson = new Lesson({ ...needs, view: board.view }, scope, step, "reason");
    this.view = board.view.value;
    const ask = hintRequest(this.view, extent, needs.checking.solution.value);
    this.job.start({ kind: "hint", ask }, ({ report }) => {
      if (report.steps.length > 0) this.steps.value = [...this.steps.value, ...report.steps];
      const { solution } = report;
      // Nothing follows from a mistake, so Play takes over and says where it is.
      if (solution && report.mistakes.length + report.struck.length > 0)
        navigation.go({ to: "game" }, () => mistakes.find(solution));
    });
  }

  /** The status and the details while no step is on show. */
  protected abstract summary(): Status;
  protected abstract overview(): ComponentChildren;
  /** The buttons that go with the step on show. */
  protected abstract choices(): ComponentChildren;

  goTo(index: number): void {
    if (this.steps.value.length === 0) return;
    batch(() => {
      this.index.value = Math.max(0, Math.min(index, this.steps.value.length - 1));
      this.isAtOverview.value = false;
    });
    // The steps that are only looked through say nothing of where the player is stuck.
    this.needs.tally.countHint();
  }

  status(): Status {
    const { latest, isSlow } = this.job;
    const waiting = thinking(latest.value);
    if (!latest.value) return waiting;
    return (
      this.lesson.status() ?? {
        ...this.summary(),
        meter: isSlow.value ? waiting.meter : undefined,
      }
    );
  }

  layers(): Layer[] {
    return this.lesson.layers();
  }

  evidence(): ComponentChildren {
    return this.lesson.evidence();
  }

  controls(): ComponentChildren {
    const [index, total] = [this.index.value, this.steps.value.length];
    const showOverview = (): void => {
      this.isAtOverview.value = true;
    };
    return (
      <div class="button-row browsing-controls">
        <Button enabled={index > 0} onClick={() => this.goTo(index - 1)}>
          {t("study-previous")}
        </Button>
        <Button class="primary" enabled={index < total - 1} onClick={() => this.goTo(index + 1)}>
          {t("study-next")}
        </Button>
        <IconButton
          icon="list"
          label={t("study-overview")}
          enabled={!this.isAtOverview.value}
          onClick={showOverview}
        />
        <IconButton icon="close" label={t("study-back")} onClick={() => this.onEscape()} />
      </div>
    );
  }

  details(): ComponentChildren {
    const stop = this.job.isSlow.value && (
      <Button class="small" onClick={() => this.job.stop()}>
        {t("stop")}
      </Button>
    );
    const place = { number: this.index.value + 1, total: this.steps.value.length };
    return this.isAtOverview.value ? (
      <section class="overview" aria-label={t("study-overview")}>
        {stop}
        {this.overview()}
      </section>
    ) : (
      <LessonView lesson={this.lesson} choices={this.choices()}>
        <p class="aside place">{t(this.isWhole() ? "study-place" : "study-place-so-far", place)}</p>
      </LessonView>
    );
  }

  keyAction(press: KeyPress): Action | undefined {
    const by = { ArrowLeft: -1, ",": -1, ArrowRight: 1, ".": 1 }[press.key];
    if (by && !press.isCommand) return () => this.goTo(this.index.value + by);
    return this.lesson.keyAction(press);
  }

  onEscape(): void {
    this.needs.navigation.go({ to: "game" });
  }

  isOver(): boolean {
    const isLost = !this.job.isActive.value && !this.job.latest.value;
    return isLost || this.needs.board.view.value !== this.view;
  }

  protected isWhole(): boolean {
    return this.job.isFinished.value;
  }

  /** Returns to the game, and makes these steps the player's own, as one move. */
  protected take(steps: Diagram[]): void {
    const place = steps.flatMap((step) => step.place);
    const remove = steps.flatMap((step) => step.remove);
    this.needs.navigation.go({ to: "game" }, () => playDeduction(this.needs, place, remove));
  }
}
