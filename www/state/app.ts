import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { JobRunner } from "../worker/runner";
import { Activities } from "./activity";
import { Board } from "./board";
import { Checking } from "./checking";
import { Collection } from "./collection";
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

/** All that the page knows, and the commands that concern several parts of it. */
export class AppState {
  readonly board: Board = new Board(FIRST_PUZZLE, "A-P");
  readonly notices: Notices = new Notices(this.board);
  readonly cursor: Cursor = new Cursor(this.board, () => this.notices.showLocked());
  readonly typing: Typing = new Typing(this.board, this.cursor);
  readonly dialog: Signal<"open" | "share" | undefined> = signal();
  readonly activities: Activities;
  readonly checking: Checking;
  readonly collection: Collection;
  readonly counting: Counting;
  readonly hinting: Hinting;
  readonly lesson: Lesson;
  readonly link: Link;
  readonly opening: Opening;
  readonly solving: Solving;
  readonly walking: Walking;

  constructor(runner: JobRunner) {
    const { board, notices } = this;
    const activities = new Activities(runner, () => notices.showCrash());
    this.activities = activities;
    this.checking = new Checking(board, activities.add(), activities.add());
    this.collection = new Collection(activities.add());
    this.counting = new Counting(board, activities.add());
    this.hinting = new Hinting(board, activities.add(), () => this.checking.check());
    this.walking = new Walking(board, activities.add(), () => this.hinting.tellMore());
    this.lesson = new Lesson(this.hinting, this.walking);
    this.opening = new Opening(board, this.collection, notices);
    this.link = new Link(board, this.opening);
    this.solving = new Solving(board, activities.add());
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

  /** Clears the status of whatever would hide an answer. */
  private makeWay(): void {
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
