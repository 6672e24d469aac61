// How a feature asks for another screen or a dialog, without knowing the feature behind it.

import type { PictureFile } from "../engine/scanning/types";
import type { Alphabet, Mode, Refusal, TechniqueView } from "../engine/wasm";
import type { Question } from "../ui/status";
import type { KeptGame } from "./library/keptGame";

export type ScreenName =
  | Mode
  | Exclude<Route["to"], "game">
  /** The wait for another screen's code. */
  | "fetch";

export type DialogName =
  | "aids"
  | "calendar"
  | "help"
  | "library"
  | "menu"
  | "new"
  | "open"
  | "passedOver"
  | "print"
  | "rules"
  | "settings"
  | "share"
  | "techniques"
  | "times";

/** Text from outside, and how to read it. */
export interface Source {
  text: string;
  /** Text that was `typed` exists nowhere else. */
  origin: "paste" | "link" | "file" | "typed";
  fileName?: string | undefined;
  alphabet?: Alphabet | undefined;
  /**
   * Whether a damaged puzzle is listed as unreadable. Otherwise it makes the whole text refused.
   */
  keepsGoing?: boolean;
  /** The player's answer to whether its puzzles have the rules that it mentions. */
  hasMentionedRules?: boolean | undefined;
  /** Whether the text was made from a workbook, and may lack a grid's blank edges. */
  isWorkbook?: boolean;
}

export type Route =
  /** Edit or Play: by default the board's own game, in the mode that it was last in. */
  | { to: "game"; kept?: KeptGame; mode?: Mode }
  | { to: "solve" | "hint" | "walk" | "survey" | "compare" | "pause" }
  /** Drawing figures: by default of the kind that was last drawn. */
  | { to: "draw"; kind?: string }
  /** The board's puzzle, unless a link's fragment or the text of an exact-cover problem is given. */
  | { to: "watch"; input?: { link: string } | { text: string } }
  | { to: "practice"; technique: TechniqueView; side: number }
  /** Making the puzzle of a day: the one that `Dailies` wants. */
  | { to: "daily" }
  /** What takes a while to read: a long text, or a workbook. */
  | { to: "read"; input: Source | File; onOpened?: (() => void) | undefined }
  /** Reading a picture: this one, or else once more the one that the board's game came from. */
  | { to: "scan"; picture?: PictureFile }
  /** `readable` puzzles could be opened without mending anything. */
  | { to: "mend"; source: Source; refusal?: Refusal; readable?: number };

export interface Navigation {
  /** Closes any dialog and changes the screen. If the player is asked and says no, nothing happens. */
  go(route: Route, onArrival?: () => void): void;
  /** Puts another game on the board, behind a dialog that stays open. */
  swapGame(kept: KeptGame): void;
  openDialog(name: DialogName): void;
  closeDialog(): void;
  /** These two ask the screen's parts: see `Part.link` and `Part.showsProblem`. */
  link(): string | undefined;
  showsProblem(): boolean;
  ask(question: Question): void;
  /** Saves the alphabet as a preference, and shows the screen's board in it. */
  chooseAlphabet(alphabet: Alphabet): void;
}
