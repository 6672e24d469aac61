import { batch, effect, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Grid } from "../generated/hexadoku";
import type { JobRunner } from "../worker/runner";
import { Activities } from "./activity";
import { Board, type Mode } from "./board";
import { Checking } from "./checking";
import { Collection } from "./collection";
import { Comparing } from "./comparing";
import { Counting } from "./counting";
import { Cursor } from "./cursor";
import { FIRST_PUZZLE } from "./examples";
import { Hinting } from "./hinting";
import { Lesson } from "./lesson";
import { Link } from "./link";
import { Notices } from "./notices";
import { Opening } from "./opening";
import { Solving } from "./solving";
import { Typing } from "./typing";
import { Walking } from "./walking";
import { Watching } from "./watching";

/** All that the page knows, and the commands that concern several parts of it. */
export class AppState {
  readonly board: Board = new Board(FIRST_PUZZLE, "A-P");
  readonly notices: Notices = new Notices(this.board);
  readonly cursor: Cursor = new Cursor(this.board, () => {
    this.board.isWatched.value = false;
    this.notices.showLocked();
  });
  readonly typing: Typing = new Typing(this.board, this.cursor);
  readonly dialog: Signal<"open" | "share" | undefined> = signal();
  readonly activities: Activities;
  readonly checking: Checking;
  readonly collection: Collection;
  readonly comparing: Comparing;
  readonly counting: Counting;
  readonly hinting: Hinting;
  readonly lesson: Lesson;
  readonly link: Link;
  readonly opening: Opening;
  readonly solving: Solving;
  readonly walking: Walking;
  readonly watching: Watching;

  constructor(runner: JobRunner) {
    const { board, notices } = this;
    const activities = new Activities(runner, () => {
      this.watching.pause();
      notices.showCrash();
    });
    this.activities = activities;
    this.checking = new Checking(board, activities.add(), activities.add());
    this.collection = new Collection(activities.add());
    this.counting = new Counting(board, activities.add());
    this.hinting = new Hinting(board, activities.add(), () => this.checking.check());
    this.walking = new Walking(board, activities.add(), () => this.hinting.tellMore());
    this.watching = new Watching(board, activities.add());
    this.comparing = new Comparing(board, activities);
    this.lesson = new Lesson(this.hinting, this.walking);
    this.opening = new Opening(board, this.collection, notices);
    this.link = new Link(board, this.opening);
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
    this.board.mode.value = "play";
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
    this.board.mode.value = mode;
  }

  /** Watches the board's puzzle, or opens another to watch. */
  watch(puzzle?: Grid): void {
    batch(() => {
      if (puzzle) this.board.play({ kind: "open", puzzle, alphabet: this.board.alphabet.value });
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
