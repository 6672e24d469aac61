import { batch, computed, type Signal, signal, untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Activity } from "../../engine/activity";
import type { Diagram, GameView } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Brush } from "../../game/brush";
import type { Checking } from "../../game/checking";
import type { Cursor } from "../../game/cursor";
import { playDeduction } from "../../game/deduction";
import { type Mistakes, struckMarks, wrongEntries } from "../../game/mistakes";
import { VERDICTS } from "../../game/names";
import type { Navigation } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Preferences } from "../../game/preferences";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import type { Tally } from "../../game/tally";
import { unappliedReason } from "../../game/unapplied";
import { Button, IconButton } from "../../ui/Button";
import type { Layer } from "../../ui/board/looks";
import type { Zoom } from "../../ui/board/zoom";
import type { KeyPress } from "../../ui/keyPress";
import { detailed, type Status } from "../../ui/status";
import { msg, sentences, t } from "../../wording";
import { nextHint } from "./asking";
import { fateOf, includes } from "./byHand";
import { LessonView } from "./LessonView";
import { Lesson } from "./lesson";
import { praise, thinking } from "./text";

interface Needs {
  board: Board;
  brush: Brush;
  checking: Checking;
  cursor: Cursor;
  hasEdit: boolean;
  mistakes: Mistakes;
  navigation: Navigation;
  notices: Notices;
  preferences: Preferences;
  tally: Tally;
  zoom: Zoom;
}

/** The Hint button: each press tells more. It lasts until the symbol is placed, or the player goes another way. */
export class Hinting implements Part {
  private readonly job: Activity<"hint">;
  /** The removals that the next placement needs, and then that placement. */
  private readonly plan = signal<Diagram[]>([]);
  private readonly made = signal(0);
  /** The job's last report. Until then the plan may grow. */
  private readonly result = computed(() =>
    this.job.isFinished.value ? this.job.latest.value?.report : undefined,
  );
  private readonly left = computed(() =>
    this.result.value ? this.plan.value.slice(this.made.value) : [],
  );
  private readonly step = computed(() => this.left.value[0]);
  /** The position that the step starts from. */
  private readonly start: Signal<GameView>;
  private readonly fate = computed(() =>
    fateOf(this.left.value, this.start.value, this.needs.board.view.value),
  );
  private readonly lesson: Lesson;

  constructor(
    private readonly needs: Needs,
    scope: Scope,
  ) {
    const { board, brush, checking, mistakes, tally } = needs;
    // The hint asks for marks to be removed, and with a colour in hand they would be coloured.
    brush.holdColour(undefined);
    this.job = scope.job();
    this.lesson = new Lesson({ ...needs, view: board.view }, scope, this.step, "where");
    this.start = signal(board.view.value);
    this.job.start(nextHint(needs), ({ report }) => {
      this.plan.value = [...this.plan.value, ...report.steps];
      if (report.verdict === "unique") board.setMode("play");
      // The player already knows of all these mistakes, so go back to the game, which shows them.
      const wrong = [...report.mistakes, ...report.struck];
      if (wrong.length > 0 && wrong.every((cell) => mistakes.known.value.includes(cell)))
        this.onEscape();
      else if (wrong.length + report.steps.length > 0)
        tally.countHint(report.steps.map(({ name }) => name));
    });
    checking.hurry();
    // The player will press the symbol that they are told, and it must not land in another cell.
    scope.effect(() => {
      const [cell] = this.lesson.told.value?.place[0] ?? [];
      if (cell !== undefined) untracked(() => needs.cursor.select(cell));
    });
    scope.effect(() => {
      const fate = this.fate.value;
      if (fate === "removed" || fate === "placed") untracked(() => this.acknowledge(fate));
    });
  }

  onRepeat(): void {
    const { mistakes, navigation } = this.needs;
    const result = this.result.value;
    const solution = result?.solution;
    if (solution && (result?.mistakes.length || result?.struck.length))
      navigation.go({ to: "game" }, () => mistakes.find(solution));
    else if (result) this.lesson.tellMore();
  }

  /** Applies the step, apart from any removals that the player has already made. */
  apply(): void {
    const { board } = this.needs;
    const { place = [], remove: all = [] } = this.step.value ?? {};
    const remove = all.filter((pair) => !includes(board.view.value.removed, pair));
    batch(() => {
      playDeduction(this.needs, place, remove);
      // The rest of the plan is kept, so that its removals all lead to the same placement.
      if (++this.made.value < this.plan.value.length) this.start.value = board.view.value;
    });
  }

  status(): Status | undefined {
    const result = this.result.value;
    if (!result) return thinking(this.job.latest.value);
    const { verdict } = result;
    const { board, hasEdit } = this.needs;
    if (verdict === "multiple" || verdict === "none") {
      const usual = detailed(VERDICTS[verdict].tone, `hinting-verdict-${verdict}`);
      const advice = hasEdit ? usual.detail : msg("hinting-badly-published");
      return { ...usual, detail: unappliedReason(board) ?? advice };
    }
    const detail = msg("hinting-press-for-mistakes");
    if (result.struck.length > 0) return { ...struckMarks(board.namesOf(result.struck)), detail };
    if (result.mistakes.length > 0)
      return { ...wrongEntries(board.namesOf(result.mistakes)), detail };
    const hint = this.lesson.status() ?? detailed("good", "hinting-nothing-left");
    if (!board.unread.value) return hint;
    return {
      ...hint,
      tone: "warning",
      detail: sentences(msg("hinting-rule-missing"), hint.detail),
    };
  }

  layers(): Layer[] {
    return this.lesson.layers();
  }

  evidence(): ComponentChildren {
    return this.lesson.evidence();
  }

  details(): ComponentChildren {
    const close = (): void => this.onEscape();
    if (this.job.isSlow.value) return <Button onClick={close}>{t("stop")}</Button>;
    const place = { number: this.made.value + 1, total: this.plan.value.length };
    return (
      this.step.value && (
        <LessonView lesson={this.lesson}>
          <p class="aside">
            <span class="roomy">{t("hinting-place", place)}</span>
            <span class="brief">{t("hinting-place.brief", place)}</span>
          </p>
          {this.lesson.told.value && (
            <Button
              class={this.lesson.link.value ? "small" : "small primary"}
              onClick={() => this.apply()}
            >
              {t("apply")}
            </Button>
          )}
          <IconButton icon="close" label={t("hinting-close")} onClick={close} />
        </LessonView>
      )
    );
  }

  /** Until the reason is told, the player is looking for the move, and needs the magnifier. */
  isPressing(): boolean {
    return this.job.isSlow.value || this.lesson.told.value !== undefined;
  }

  keyAction(press: KeyPress): Action | undefined {
    return this.lesson.keyAction(press);
  }

  onEscape(): void {
    this.needs.navigation.go({ to: "game" });
  }

  isOver(): boolean {
    const isLost = !this.job.isActive.value && !this.result.value;
    return isLost || this.fate.value === "overtaken";
  }

  private acknowledge(fate: "removed" | "placed"): void {
    const { board, navigation, notices } = this.needs;
    const step = this.left.value.at(fate === "removed" ? 0 : -1);
    batch(() => {
      // Removing a mark rules it out only if the cell began with all its candidates. Applying the
      // step records the removals for the other cells too.
      if (fate === "removed") this.apply();
      else navigation.go({ to: "game" });
      if (step && board.view.value.standing !== "won") notices.show(madeByHand(step));
    });
  }
}

function madeByHand({ finding, place, technique }: Diagram): Status {
  const next = place.length === 0 && msg("hinting-press-for-next");
  return praise(sentences(msg("hinting-made", { technique, finding }), next));
}
