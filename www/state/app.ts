import { batch, effect, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Game, type Grid, type Mode } from "../generated/hexadoku";
import type { Runners } from "../platform/engine";
import { Activities } from "./activity";
import { Assisting } from "./assisting";
import { Board } from "./board";
import { Checking } from "./checking";
import { Collection } from "./collection";
import { Comparing } from "./comparing";
import { Counting } from "./counting";
import { Cursor } from "./cursor";
import { FIRST_PUZZLE } from "./examples";
import { Generating } from "./generating";
import { Hinting } from "./hinting";
import { Lesson } from "./lesson";
import { Library } from "./library/library";
import { Link } from "./link";
import { Notices } from "./notices";
import { Opening } from "./opening";
import { Pen } from "./pen";
import { Preferences } from "./preferences";
import { Printing } from "./printing";
import { Solving } from "./solving";
import { Spotlight } from "./spotlight";
import { newGame, Switching } from "./switching";
import { Timer } from "./timer";
import { Typing } from "./typing";
import { Walking } from "./walking";
import { Watching } from "./watching";

export type DialogName =
  "menu" | "new" | "rules" | "open" | "library" | "share" | "print" | "settings" | "help";

/** All that the page knows, and the commands that concern several parts of it. */
export class AppState {
  readonly preferences: Preferences = new Preferences();
  readonly library: Library = new Library();
  readonly board: Board = new Board(
    this.library,
    this.library.games.value[0] ?? newGame(new Game(FIRST_PUZZLE, "A-P")),
  );
  readonly switching: Switching = new Switching(this.board, this.library);
  readonly notices: Notices = new Notices(this.board);
  readonly cursor: Cursor = new Cursor(this.board);
  readonly spotlight: Spotlight = new Spotlight(this.board, this.cursor, this.notices);
  readonly pen: Pen = new Pen(
    this.board,
    this.cursor,
    this.spotlight,
    this.preferences,
    this.notices,
  );
  readonly typing: Typing = new Typing(this.board, this.cursor, this.pen);
  readonly timer: Timer = new Timer(this.board, this.cursor, this.library);
  readonly dialog: Signal<DialogName | undefined> = signal();
  /** Changes to a new version of the site, when one is waiting. */
  readonly update: Signal<(() => void) | undefined> = signal();
  readonly activities: Activities;
  readonly assisting: Assisting;
  readonly checking: Checking;
  readonly collection: Collection;
  readonly comparing: Comparing;
  readonly counting: Counting;
  readonly generating: Generating;
  readonly hinting: Hinting;
  readonly lesson: Lesson;
  readonly link: Link;
  readonly opening: Opening;
  readonly printing: Printing;
  readonly solving: Solving;
  readonly walking: Walking;
  readonly watching: Watching;

  constructor(runners: Runners) {
    const { board, cursor, library, notices, preferences, switching } = this;
    const activities = new Activities(runners, (loss) => {
      this.watching.pause();
      notices.showLoss(loss);
    });
    this.activities = activities;
    // Nobody asked for the rating, so its loss is no news.
    this.checking = new Checking(
      board,
      activities.add(),
      activities.add(() => {}),
    );
    this.assisting = new Assisting(board, cursor, this.checking.solution, preferences, notices);
    this.collection = new Collection(activities.addPool());
    this.counting = new Counting(board, activities.add());
    this.hinting = new Hinting(board, preferences, activities.add(), () => this.checking.check());
    this.walking = new Walking(board, preferences, activities.add(), () => this.hinting.tellMore());
    this.watching = new Watching(board, activities.add());
    this.comparing = new Comparing(board, activities);
    this.lesson = new Lesson(this.hinting, this.walking);
    this.opening = new Opening(board, switching, library, this.collection, notices);
    this.link = new Link(board, library, switching, this.opening);
    this.printing = new Printing(board, this.checking.solution);
    this.generating = new Generating(board, switching, this.printing, activities.add(), () => {
      this.makeWay();
      this.dialog.value = undefined;
    });
    // A sheet is for printing only while its dialog is open.
    effect(() => {
      if (this.dialog.value !== "new") this.printing.dropSheet();
    });
    this.solving = new Solving(board, activities.add());
    // A refused paste ends a watch, and a watch that moves on outdates any notice.
    effect(() => {
      if (this.opening.draft.value) board.isWatched.value = false;
      if (this.watching.readFrame.value && board.isWatched.value) notices.clear();
    });
  }

  solve(): void {
    this.makeWay();
    this.lesson.end();
    this.solving.solve();
  }

  hint(): void {
    this.makeWay();
    this.walking.end();
    this.board.setMode("play");
    this.hinting.tellMore();
  }

  walk(): void {
    this.makeWay();
    this.hinting.reset();
    this.walking.start();
  }

  choose(mode: Mode): void {
    this.makeWay();
    this.lesson.end();
    this.board.setMode(mode);
  }

  /** Watches the board's puzzle, or opens another to watch. */
  watch(puzzle?: Grid): void {
    batch(() => {
      if (puzzle) this.switching.open(puzzle, this.board.alphabet.value);
      this.makeWay();
      this.lesson.end();
      this.solving.job.reset();
      this.board.isWatched.value = true;
    });
  }

  /** Clears the status of whatever would hide an answer. */
  private makeWay(): void {
    this.board.isWatched.value = false;
    this.notices.clear();
    this.counting.job.reset();
    this.opening.draft.value = undefined;
  }
}

export const AppContext = createContext<AppState | undefined>(undefined);

export function useApp(): AppState {
  const app = useContext(AppContext);
  if (!app) throw new Error("useApp needs an AppContext");
  return app;
}
