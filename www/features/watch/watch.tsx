import {
  batch,
  computed,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Runner } from "../../engine/runner";
import {
  type Alphabet,
  cellItem,
  type GameView,
  type Grain,
  type Searched,
  type Strategy,
} from "../../engine/wasm";
import type { Board } from "../../game/board";
import { Cursor } from "../../game/cursor";
import type { Drafts } from "../../game/drafts";
import { FIRST_EXAMPLE } from "../../game/examples";
import type { Navigation, Route } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import type { Files } from "../../platform/files";
import { type Layer, layer, symbolLayer } from "../../ui/board/looks";
import type { KeyPress } from "../../ui/keyPress";
import { detailed, type Status } from "../../ui/status";
import { LONGEST_EDITABLE } from "../../ui/TextArea";
import { type Message, msg } from "../../wording";
import { Controls } from "./Controls";
import { Comparing } from "./comparing";
import { Editor } from "./editor";
import { type Highlights, highlightsOfChoice, highlightsOfFrame, judgePicked } from "./highlights";
import { LESSON, PARTS } from "./lesson";
import {
  fitsInLink,
  lacksItsProblem,
  readWatchLink,
  type Showing,
  showingOfPage,
  writeWatchLink,
} from "./link";
import { Measuring } from "./measuring";
import { OwnProblems } from "./ownProblems";
import { Pointing } from "./pointing";
import { Programme } from "./programme";
import type { WatchSettings } from "./settings";
import { Solutions } from "./solutions";
import { frameStatus } from "./statuses";
import { Theatre } from "./Theatre";
import { Tasks } from "./tasks";
import { FEW_GUESSES, OWN_PUZZLE, type Topic, type Written } from "./topics";
import { WatchView } from "./WatchView";
import { START, Watching, type WatchingNeeds } from "./watching";

interface Needs extends WatchingNeeds {
  board: Board;
  drafts: Drafts;
  files: Files;
  /** Whether the player opened the board's puzzle. It is false for a first visit's example. */
  isChosen: boolean;
  navigation: Navigation;
  notices: Notices;
  pool: Runner[];
  watchSettings: WatchSettings;
}

/** The Watch screen. It has a board of its own, and only reads the clues of the player's game. */
export class Watch implements Part {
  readonly programme: Programme;
  readonly view: ReadonlySignal<GameView>;
  readonly cursor: Cursor;
  readonly watching: Watching;
  readonly comparing: Comparing;
  readonly solutions: Solutions;
  readonly pointing: Pointing;
  readonly editor: Editor;
  readonly measuring: Measuring;
  readonly tasks: Tasks;
  /** The chosen search, unless it cannot run on this problem. */
  readonly strategy: ReadonlySignal<Strategy> = computed(() => {
    const chosen = this.needs.watchSettings.strategy.value;
    return this.programme.searches.value.includes(chosen) ? chosen : "textbook";
  });
  /** Whether a packing's tray and pieces are open to be changed. */
  readonly isDesigning: Signal<boolean> = signal(false);
  /** A tray that has been cleared is no problem yet, and the one before must not run in its place. */
  readonly hasEmptyTray: Signal<boolean> = signal(false);
  /** The page of the lesson, from 0, while that is open. */
  readonly page: Signal<number | undefined> = signal();
  /** The options that are chosen by hand, on the lesson's first page. */
  readonly picked: Signal<number[]> = signal([]);
  readonly highlights: ReadonlySignal<Highlights> = computed(() => {
    const { solutions, watching } = this;
    if (solutions.isShown.value)
      return highlightsOfChoice(solutions.current.value?.[0] ?? [], "aside");
    const descent = this.measuring.descent.value;
    if (descent) return highlightsOfChoice(descent.options, "aside");
    const frame = this.shows("search") ? watching.readFrame.value : undefined;
    return frame
      ? highlightsOfFrame(frame, watching.isRushing.value)
      : highlightsOfChoice(this.picked.value, "open");
  });
  private readonly own: OwnProblems;
  /** The search that was chosen before Solve switched to learning. The next topic restores it. */
  private setAside: Strategy | undefined;
  private beforeLesson: [Strategy, Grain] = ["textbook", "placement"];

  constructor(
    readonly needs: Needs,
    scope: Scope,
    { input }: Route & { to: "watch" },
  ) {
    const { board, watchSettings: settings } = needs;
    this.own = new OwnProblems(needs.drafts);
    const programme = new Programme(board, scope, settings, this.own);
    const { problem, reading, subject, topic, view } = programme;
    const searched = computed(
      (): Searched | undefined =>
        subject.value && { ...subject.value, strategy: this.strategy.value },
    );
    const isDrawn = computed(() => !problem.value || reading.view.value?.drawn !== undefined);
    const watched = computed(() => (isDrawn.value ? searched.value : undefined));
    [this.programme, this.view, this.cursor] = [programme, view, new Cursor(view)];
    this.watching = new Watching(
      needs,
      scope,
      watched,
      computed(() => view.value.alphabet),
      settings,
      (option, isNumbered) => programme.nameOf(option, isNumbered),
    );
    this.comparing = new Comparing(scope, subject, programme.searches);
    this.solutions = new Solutions(scope, needs.pool, searched);
    this.measuring = new Measuring(scope, watched);
    this.pointing = new Pointing(view, this.watching.frame);
    this.editor = new Editor(needs, scope, this.own.typed);
    this.tasks = new Tasks(scope, this);
    // The lesson's choices of search and grain last only while it is open.
    const isInLesson = computed(() => this.page.value !== undefined);
    scope.effect(() => {
      if (!isInLesson.value) return undefined;
      return () => {
        [settings.strategy.value, settings.grain.value] = this.beforeLesson;
      };
    });
    scope.effect(() => {
      void [topic.value, this.page.value];
      this.cursor.clear();
      this.pointing.at({});
      return () => this.restoreSearch();
    });
    scope.effect(() => this.onHover(this.cursor.cell.value));
    scope.effect(() => {
      if (reading.view.value?.fault) untracked(() => this.mend());
    });
    scope.effect(() => {
      const frame = this.watching.frame.value;
      if (frame?.step || frame?.tick)
        untracked(() => {
          this.solutions.hide();
          this.measuring.hideProbe();
          this.isDesigning.value = false;
        });
    });
    // The address has the text as it was before the edit, and that must replace no opened problem.
    if (this.editor.interrupted) this.editor.open(this.editor.interrupted);
    else this.begin(input);
  }

  /** Whether a part of the screen is on show. The lesson leaves each out until it has explained it. */
  shows(part: keyof typeof PARTS): boolean {
    return (this.page.value ?? Infinity) >= PARTS[part];
  }

  choose(topic: Topic): void {
    batch(() => {
      this.editor.close();
      this.comparing.isShown.value = false;
      this.programme.topic.value = topic;
      this.isDesigning.value = topic.name === "packing";
    });
  }

  design(): void {
    this.atStart(() => {
      this.solutions.hide();
      this.isDesigning.value = true;
    });
  }

  probe(): void {
    this.atStart(() => {
      this.solutions.hide();
      this.measuring.probe();
    });
  }

  /** Opens the editor on what was last typed there. */
  write(): void {
    this.watching.pause();
    this.editor.open(this.editor.typed.value ?? { text: "" });
  }

  read(written: Written): void {
    this.choose(this.own.keep(written));
  }

  /** Even unchanged, the editor's text counts as typed, so that it replaces no opened problem. */
  readEditor(written: Written): void {
    this.editor.change(written);
    this.read(written);
  }

  /** Says so if a reload would lose the problem on show. */
  warning(): Message | undefined {
    const [edited, shown] = [this.editor.content.value, this.programme.problem.value];
    // The address holds a short problem once it is read.
    const written = edited ?? (shown && !fitsInLink(shown.text) ? shown : undefined);
    const trouble = written && this.own.troubleWith(written);
    return trouble && msg(`watch-not-kept-${trouble}`);
  }

  /** Stops at the moment on show, and gives its link. A problem that is too long has none. */
  share(): string | undefined {
    // Until its first frame the search is still on its way to the moment that the link names.
    if (this.watching.frame.peek()) this.watching.pause();
    const link = this.link();
    return lacksItsProblem(link) ? undefined : link;
  }

  openPage(page: number): void {
    const showing = showingOfPage(page);
    if (showing) this.show(showing);
  }

  closeLesson(): void {
    const page = this.page.value ?? 0;
    this.needs.watchSettings.lessonPage = page + 1 < LESSON.length ? page : 0;
    this.page.value = undefined;
  }

  pick(option: number): void {
    const picked = this.picked.value;
    this.solutions.hide();
    this.picked.value = picked.includes(option)
      ? picked.filter((each) => each !== option)
      : [...picked, option];
  }

  /**
   * An example Sudoku has no game to show a solution in, so the learning search is run to its end.
   * The lesson keeps to the search that its page is about.
   */
  solve(): void {
    const topic = this.programme.topic.value;
    if (topic.kind === "problem") this.atStart(() => this.solutions.solve());
    else if (topic === OWN_PUZZLE) {
      this.watching.pause();
      this.needs.navigation.go({ to: "solve" });
    } else {
      const { strategy } = this.watching.settings;
      if (strategy.value !== "learning" && this.page.value === undefined)
        [this.setAside, strategy.value] = [strategy.value, "learning"];
      this.watching.runTo(undefined);
    }
  }

  count(): void {
    this.atStart(() => this.solutions.count());
  }

  status(): Status {
    const { editor, programme, solutions, watching } = this;
    const [obstacle, view] = [programme.reading.status(), programme.reading.view.value];
    const written = editor.content.value;
    if (written)
      return (
        (view?.fault && written.text === programme.problem.value?.text && obstacle) ||
        detailed("plain", "watch-writing")
      );
    if (solutions.isShown.value) return solutions.status();
    if (view?.drawn && !this.shows("search")) return judgePicked(view.drawn, this.picked.value);
    return (
      obstacle ??
      this.measuring.probeStatus() ??
      frameStatus(watching.readFrame.value, watching.isRushing.value, watching.goal.value)
    );
  }

  layers(): Layer[] {
    const { cursor, pointing, watching } = this;
    const [view, frame] = [this.view.value, watching.frame.value];
    const event = watching.isRushing.value ? undefined : frame?.board;
    const pointedRow = frame?.links?.rows.find(({ option }) => option === pointing.option.value);
    return [
      symbolLayer(view, frame?.board?.forced ?? [], "forced"),
      symbolLayer(view, frame?.board?.guessed ?? [], "guess"),
      (event?.takenBack ?? []).map(([cell, symbol]) => [cell, { gone: view.labels[symbol] }]),
      layer(pointing.meaning.value?.cells ?? [pointedRow?.cell], { highlight: "pointed" }),
      layer([event?.latest], { highlight: "selected" }),
      layer(event?.itemCells, { highlight: frame?.line === "deadEnd" ? "failed" : "seen" }),
      layer([cursor.cell.value], { highlight: "twin" }),
    ];
  }

  around(board: ComponentChildren): ComponentChildren {
    // A link replaces one Watch with another. Without a key, effects would go on reading the old one.
    return <Theatre key={this} watch={this} board={board} />;
  }

  controls(): ComponentChildren {
    return <Controls watch={this} />;
  }

  details(): ComponentChildren {
    return <WatchView key={this} watch={this} />;
  }

  link(): string {
    const { comparing, programme, solutions, watching } = this;
    const showing = {
      ...watching.resting.value,
      topic: programme.topic.value,
      strategy: watching.settings.strategy.value,
      grain: watching.settings.grain.value,
      isCompared: comparing.isShown.value,
      solution: solutions.isShown.value ? solutions.index.value : undefined,
      page: this.page.value,
    };
    return writeWatchLink(showing, programme.puzzleLink());
  }

  showsProblem(): boolean {
    return this.programme.problem.value !== undefined || this.editor.content.value !== undefined;
  }

  keyAction({ key, isCommand }: KeyPress): Action | undefined {
    const { solutions, watching } = this;
    const [page, written] = [this.page.value, this.editor.content.value];
    if (this.hasEmptyTray.value) return undefined;
    if (isCommand && key === "Enter")
      return written ? () => this.readEditor(written) : () => this.solve();
    if (isCommand || written) return undefined;
    const turn = { "<": -1, ">": 1 }[key];
    if (turn && page !== undefined) return () => this.openPage(page + turn);
    const by = { ",": -1, ".": 1 }[key];
    if (by && solutions.isShown.value) return () => solutions.turn(by);
    if (!this.shows("search")) return undefined;
    if (by) return () => watching.stepBy(by);
    return key === " " ? () => watching.toggle() : undefined;
  }

  onHover(cell: number | undefined): void {
    if (this.programme.problem.peek()) return;
    this.pointing.at({
      item: cell === undefined ? undefined : cellItem(this.view.peek().puzzle, cell),
    });
  }

  onEscape(): void {
    this.watching.pause();
  }

  takeAlphabet(alphabet: Alphabet): boolean {
    const isOwn = this.programme.topic.value === OWN_PUZZLE;
    if (!isOwn) this.programme.alphabet.value = alphabet;
    return !isOwn;
  }

  private begin(input: (Route & { to: "watch" })["input"]): void {
    const { board, isChosen, notices } = this.needs;
    const { movesMade, puzzle } = board.view.value;
    const linked = input && "link" in input ? readWatchLink(input.link, this.own) : undefined;
    if (linked) this.show(linked);
    else if (input && "text" in input) this.read(input);
    // The puzzle of a first visit needs no guess, and so would show little of a search.
    else if (!isChosen && puzzle === FIRST_EXAMPLE.puzzle && movesMade === 0)
      this.choose(FEW_GUESSES);
    if (input && "link" in input && !linked)
      notices.show(
        detailed("bad", lacksItsProblem(input.link) ? "watch-problem-gone" : "watch-bad-link"),
      );
  }

  private show({ topic, strategy, grain, isCompared, solution, page, step, tick }: Showing): void {
    const { settings } = this.watching;
    batch(() => {
      if (this.page.value === undefined)
        this.beforeLesson = [this.setAside ?? settings.strategy.value, settings.grain.value];
      this.setAside = undefined;
      this.editor.close();
      this.isDesigning.value = false;
      this.measuring.hideProbe();
      this.solutions.open(solution);
      this.programme.bring(topic);
      [settings.strategy.value, settings.grain.value] = [strategy, grain];
      [this.page.value, this.picked.value] = [page, []];
      // A link that leaves the lesson has choices of its own.
      if (page === undefined) this.beforeLesson = [strategy, grain];
      this.comparing.isShown.value = isCompared;
      this.watching.open({ step, tick });
    });
  }

  /** A problem with a fault goes to the editor, unless that would ask a question or be too slow. */
  private mend(): void {
    const problem = this.programme.problem.value;
    if (problem && problem.text.length <= LONGEST_EDITABLE && !this.editor.wouldReplace(problem))
      this.editor.open(problem);
  }

  /** The matrix goes back to the start, so that a solution or a probe is drawn over all its links. */
  private atStart(action: () => void): void {
    batch(() => {
      this.isDesigning.value = false;
      this.measuring.hideProbe();
      this.comparing.isShown.value = false;
      this.watching.goTo(START);
      action();
    });
  }

  private restoreSearch(): void {
    const { strategy } = this.watching.settings;
    if (this.setAside && strategy.peek() === "learning") strategy.value = this.setAside;
    this.setAside = undefined;
  }
}
