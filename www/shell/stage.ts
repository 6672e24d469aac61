import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Runner } from "../engine/runner";
import type { Alphabet } from "../engine/wasm";
import type { Board } from "../game/board";
import type { Cursor } from "../game/cursor";
import type { KeptGame } from "../game/library/keptGame";
import type { DialogName, Navigation, Route, ScreenName } from "../game/navigation";
import type { Notices } from "../game/notices";
import type { Preferences } from "../game/preferences";
import { Scope } from "../game/scope";
import type { Part, Screen } from "../game/screen";
import { type CellLook, layer, looksOf } from "../ui/board/looks";
import { Zoom } from "../ui/board/zoom";
import type { DialogContent } from "../ui/Dialog";
import type { KeyPress } from "../ui/keyPress";
import type { Question, Status } from "../ui/status";
import { follow } from "./following";

/** These routes carry new input, so they restart their screen even if it is already showing. */
const BRINGS_INPUT: ScreenName[] = ["read", "mend", "scan", "practice"];
/** These show something else in the board's place. */
const NEVER_ZOOMED: ScreenName[] = ["scan", "pause"];

interface Needs {
  board: Board;
  cursor: Cursor;
  notices: Notices;
  preferences: Preferences;
}

/** What the stage can show. */
export interface Repertoire {
  screen(route: Route, scope: Scope): Screen;
  dialog(name: DialogName, scope: Scope): DialogContent;
  /** What to ask before going there. */
  question(route: Route): Question | undefined;
}

/**
 * The one owner of what is showing: a screen, perhaps a dialog over it, and perhaps a question over
 * both. Closing a screen or a dialog ends its jobs.
 */
export class Stage implements Navigation {
  private readonly shown = signal<{ screen: Screen; scope: Scope }>();
  private readonly opened = signal<{ name: DialogName; content: DialogContent; scope: Scope }>();
  private readonly asked = signal<Question>();
  readonly screen: ReadonlySignal<Screen> = computed(() => {
    const screen = this.shown.value?.screen;
    if (!screen) throw new Error("The stage has not been started.");
    return screen;
  });
  readonly dialog: ReadonlySignal<{ name: DialogName; content: DialogContent } | undefined> =
    computed(() => this.opened.value);
  readonly question: ReadonlySignal<Question | undefined> = computed(() => this.asked.value);
  readonly status: ReadonlySignal<Status | undefined> = computed(
    () => this.needs.notices.latest.value ?? this.first((part) => part.status?.()),
  );
  readonly looks: ReadonlySignal<CellLook[]> = computed(() => {
    const { cursor, parts, view } = this.screen.value;
    return looksOf(view.value, [
      layer([cursor.pointed.value], { highlight: "pointed" }),
      ...parts.flatMap((part) => part.layers?.() ?? []),
    ]);
  });
  private readonly side = computed(() => this.screen.value.view.value.side);
  readonly zoom = new Zoom(
    () => this.side.value,
    () => !NEVER_ZOOMED.includes(this.screen.value.name),
  );

  constructor(
    private readonly needs: Needs,
    private readonly runner: Runner,
    private readonly repertoire: Repertoire,
  ) {}

  start(): void {
    this.enter({ to: "game" });
    effect(() => {
      if (this.first((part) => part.isOver?.())) untracked(() => this.enter({ to: "game" }));
    });
    effect(() => {
      void [this.needs.board.kept.value, this.side.value];
      this.zoom.reset();
      this.zoom.detour.value = undefined;
    });
    follow(this.zoom, this.screen, this.looks);
  }

  go(route: Route, onArrival?: () => void): void {
    const arrive = (): void =>
      batch(() => {
        this.closeDialog();
        this.needs.notices.clear();
        if (this.isShowing(route)) for (const part of this.screen.value.parts) part.onRepeat?.();
        else this.enter(route);
        onArrival?.();
      });
    const objection = this.isShowing(route)
      ? undefined
      : this.first((part) => part.objection?.(route));
    this.askFirst(objection, () => this.askFirst(this.repertoire.question(route), arrive));
  }

  /** A screen that holds unsaved work stays, for the game behind it is not in use. */
  swapGame(kept: KeptGame): void {
    const route = { to: "game", kept } as const;
    if (this.first((part) => part.objection?.(route))) this.showGame(route);
    else this.enter(route);
  }

  openDialog(name: DialogName): void {
    batch(() => {
      this.closeDialog();
      const scope = this.newScope();
      this.opened.value = { name, scope, content: this.repertoire.dialog(name, scope) };
    });
  }

  closeDialog(): void {
    this.opened.value?.scope.end();
    this.opened.value = undefined;
  }

  ask(question: Question): void {
    this.asked.value = question;
  }

  answer(isYes: boolean): void {
    const question = this.asked.value;
    batch(() => {
      this.asked.value = undefined;
      if (isYes) question?.onYes?.();
    });
  }

  escape(): void {
    const { cursor, parts } = this.screen.value;
    batch(() => {
      this.shown.value?.scope.stopJobs();
      cursor.collapse();
      for (const part of parts) part.onEscape?.();
    });
  }

  chooseAlphabet(alphabet: Alphabet): void {
    const { board, preferences } = this.needs;
    preferences.chooseAlphabet(alphabet);
    if (!this.first((part) => part.takeAlphabet?.(alphabet))) board.setAlphabet(alphabet);
  }

  press(press: KeyPress): void {
    this.first((part) => part.keyAction?.(press))?.();
  }

  link(): string | undefined {
    return this.first((part) => part.link?.());
  }

  showsProblem(): boolean {
    return this.first((part) => part.showsProblem?.()) === true;
  }

  takeTouch(cell: number): boolean {
    return this.first((part) => part.takeTouch?.(cell)) === true;
  }

  endStroke(): void {
    for (const part of this.screen.value.parts) part.onStroke?.();
  }

  /** The first answer from the screen's parts. */
  first<T>(ask: (part: Part) => T | undefined): T | undefined {
    for (const part of this.screen.value.parts) {
      const answer = ask(part);
      if (answer) return answer;
    }
    return undefined;
  }

  private isShowing(route: Route): boolean {
    const { board } = this.needs;
    const { name } = this.screen.value;
    if (route.to === "watch" && route.input) return false;
    if (route.to !== "game") return route.to === name && !BRINGS_INPUT.includes(name);
    const { kept = board.kept.value, mode = board.mode.value } = route;
    return kept === board.kept.value && mode === name;
  }

  private askFirst(question: Question | undefined, action: () => void): void {
    const onYes = (): void => {
      question?.onYes?.();
      action();
    };
    if (question) this.ask({ ...question, onYes });
    else action();
  }

  private enter(route: Route): void {
    batch(() => {
      this.shown.value?.scope.end();
      if (route.to === "game") this.showGame(route);
      const scope = this.newScope();
      this.shown.value = { scope, screen: this.repertoire.screen(route, scope) };
    });
  }

  private showGame(route: Route & { to: "game" }): void {
    const { board, cursor } = this.needs;
    const { kept = board.kept.value } = route;
    const isSame = kept === board.kept.value;
    if (!isSame) cursor.clear();
    board.show(kept, route.mode ?? (isSame ? board.mode.value : kept.about.value.mode));
  }

  private newScope(): Scope {
    return new Scope(this.runner, (loss) => this.needs.notices.showLoss(loss));
  }
}
