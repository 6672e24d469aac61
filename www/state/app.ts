import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { JobRunner } from "../worker/runner";
import { Board } from "./board";
import { Cursor } from "./cursor";
import { FIRST_PUZZLE } from "./examples";
import { Link } from "./link";
import { Notices } from "./notices";
import { Opening } from "./opening";
import { Solving } from "./solving";

export interface AppState {
  board: Board;
  cursor: Cursor;
  link: Link;
  notices: Notices;
  opening: Opening;
  solving: Solving;
}

export function createApp(runner: JobRunner): AppState {
  const board = new Board(FIRST_PUZZLE);
  const notices = new Notices(board);
  const opening = new Opening(board, notices);
  return {
    board,
    cursor: new Cursor(board),
    link: new Link(board, opening, notices),
    notices,
    opening,
    solving: new Solving(board, runner, notices),
  };
}

export const AppContext = createContext<AppState | undefined>(undefined);

export function useApp(): AppState {
  const app = useContext(AppContext);
  if (!app) throw new Error("useApp needs an AppContext");
  return app;
}
