// What a feature gives the shell to show. The shell's stage shows one screen at a time.

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Alphabet, GameView, Mode } from "../engine/wasm";
import type { Layer } from "../ui/board/looks";
import type { KeyPress } from "../ui/keyPress";
import type { Question, Status } from "../ui/status";
import type { Cursor } from "./cursor";
import type { Route, ScreenName } from "./navigation";

export type Action = () => void;
export type Tab = Mode | "watch";

export interface Screen {
  name: ScreenName;
  tab(): Tab | undefined;
  /** What the board shows, under the parts' layers. It need not be the player's game. */
  view: ReadonlySignal<GameView>;
  cursor: Cursor;
  /** Where only one can answer, as for the status or a key, the first that does so counts. */
  parts: Part[];
  asOverlay?(): Overlay | undefined;
}

/** Something that is open over the game, and that the browser's Back closes. */
export interface Overlay {
  name: string;
  close: Action;
}

/** One feature's share of a screen. */
export interface Part {
  status?(): Status | undefined;
  layers?(): Layer[];
  /** Takes the board's place on the page. It may hold the board, or do without it. */
  around?(board: ComponentChildren): ComponentChildren;
  /** Drawn over the cells. */
  overlay?(): ComponentChildren;
  /** The same, and over the magnifier's cells too. */
  evidence?(): ComponentChildren;
  /** The row under the status. Like the keypad, it keeps its place. */
  controls?(): ComponentChildren;
  keypad?(): ComponentChildren;
  /** What comes and goes under the keypad. Falsy while there is nothing to show. */
  details?(): ComponentChildren;
  /** What a wide screen has at the bottom of the panel, in the room that the details leave. */
  foot?(): ComponentChildren;
  /** Whether its details must be in view, even at the cost of a small screen's magnifier. */
  isPressing?(): boolean;
  /** Whether they take the place of a small screen's keypad too. */
  needsKeypadRoom?(): boolean;
  /**
   * The fragment of a link to what it shows. The address then has this in place of the game's link.
   */
  link?(): string | undefined;
  /**
   * Whether it shows an exact-cover problem. A paste that could be either is then read as a
   * problem.
   */
  showsProblem?(): boolean;
  keyAction?(press: KeyPress): Action | undefined;
  /** Gives `true` if it has dealt with a finger on the cell, which would otherwise select it. */
  takeTouch?(cell: number): boolean;
  /** A plain tap or drag on the board has ended, and its cells are selected. */
  onStroke?(): void;
  onHover?(cell: number | undefined): void;
  /** Escape was pressed. The screen's jobs are already stopped. */
  onEscape?(): void;
  /** The screen was asked for while it was showing. */
  onRepeat?(): void;
  /** Gives `true` if it has dealt with the player's choice of alphabet. */
  takeAlphabet?(alphabet: Alphabet): boolean;
  /** What to ask before the screen is left, if that would lose something. */
  objection?(route: Route): Question | undefined;
  /** Once this is true, the stage returns to the game. */
  isOver?(): boolean;
}
