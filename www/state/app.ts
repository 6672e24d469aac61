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
import { Link } from "./link";
import { Notices } from "./notices";
import { Opening } from "./opening";
import { Solving } from "./solving";
import { Typing } from "./typing";

export interface AppState {
  activities: Activities;
  board: Board;
  checking: Checking;
  collection: Collection;
  counting: Counting;
  cursor: Cursor;
  dialog: Signal<"open" | "share" | undefined>;
  link: Link;
  notices: Notices;
  opening: Opening;
  solving: Solving;
  typing: Typing;
}

export function createApp(runner: JobRunner): AppState {
  const board = new Board(FIRST_PUZZLE, "A-P");
  const notices = new Notices(board);
  const activities = new Activities(runner, () => notices.showCrash());
  const collection = new Collection(activities.add());
  const opening = new Opening(board, collection, notices);
  const counting = new Counting(board, activities.add());
  const cursor = new Cursor(board);
  return {
    activities,
    board,
    checking: new Checking(board, activities.add()),
    collection,
    counting,
    cursor,
    dialog: signal(),
    link: new Link(board, opening),
    notices,
    opening,
    solving: new Solving(board, activities.add(), () => {
      notices.clear();
      counting.job.reset();
    }),
    typing: new Typing(board, cursor),
  };
}

export const AppContext = createContext<AppState | undefined>(undefined);

export function useApp(): AppState {
  const app = useContext(AppContext);
  if (!app) throw new Error("useApp needs an AppContext");
  return app;
}
