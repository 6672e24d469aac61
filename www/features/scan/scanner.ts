import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Corners, Drawn, PictureFile, Pictures, Scan } from "../../engine/scanning/types";
import type { Alphabet, GameView } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Cursor } from "../../game/cursor";
import type { Games } from "../../game/games";
import type { KeptGame } from "../../game/library/keptGame";
import type { Library } from "../../game/library/library";
import type { Navigation } from "../../game/navigation";
import type { Preferences } from "../../game/preferences";
import { Doubts, type Query } from "./doubts";

interface Needs {
  board: Board;
  cursor: Cursor;
  games: Games;
  library: Library;
  navigation: Navigation;
  preferences: Preferences;
}

/** A picture, or one page of a PDF. */
export interface Sheet extends Drawn {
  source: PictureFile;
  page: number;
}

/** What the player has overridden. The reader recognises the rest. */
export interface Choices {
  size?: number | undefined;
  alphabet?: Alphabet | undefined;
}

/** Where a sheet's grid is, as far as that is known. */
export interface Framing {
  grids: Corners[];
  corners?: Corners | undefined;
  straightened?: ImageData | undefined;
  /** The cells along a side of the straightened grid, unless it may be no grid at all. */
  size?: number | undefined;
}

export interface Framed extends Framing {
  sheet: Sheet;
  choices: Choices;
}

/** A picture, and the game that came from it. */
export interface Scanned extends Framed {
  /** Undefined where the player types the clues. */
  scan: Scan | undefined;
  kept: KeptGame;
  /** Whether the player had that game before. */
  wasKnown: boolean;
}

/** The code that only a picture needs. */
export type ScanTools = typeof import("./scanScreens") & { pictures: Pictures };

/** The latest picture, which is held in memory and nowhere else, and the means to read another. */
export class Scanner {
  readonly doubts: Doubts;
  /** Set once `load` has succeeded. */
  tools: ScanTools | undefined;
  readonly latest: Signal<Scanned | undefined> = signal();
  /** The board as a later picture left it. */
  readonly caughtUp: Signal<GameView | undefined> = signal();
  /** The latest picture, for as long as the board shows its game. */
  readonly current: ReadonlySignal<Scanned | undefined> = computed(() =>
    this.latest.value?.kept === this.needs.board.kept.value ? this.latest.value : undefined,
  );

  constructor(
    private readonly needs: Needs,
    private readonly loadPictures: () => Promise<Pictures>,
  ) {
    this.doubts = new Doubts(needs);
  }

  async load(): Promise<void> {
    const [screens, pictures] = await Promise.all([import("./scanScreens"), this.loadPictures()]);
    this.tools = { ...screens, pictures };
  }

  isSuspect(cell: number | undefined): boolean {
    return this.doubts.all.value.some((doubt) => doubt.cell === cell);
  }

  /** A repair is a guess, so what it changed must be compared with the picture too. */
  onRepair(cells: number[], reason: Query["reason"]): void {
    if (!this.current.value?.scan) return;
    this.doubts.add(cells.map((cell) => ({ cell, reason })));
    this.needs.cursor.selectAll(cells.slice(0, 1));
  }

  /** Puts the game on the board, lets `prepare` work on it, and shows it with its picture. */
  open(scanned: Scanned, prepare?: () => void): void {
    const { games, navigation } = this.needs;
    games.open(scanned.kept, () => {
      prepare?.();
      this.latest.value = scanned;
      navigation.go({ to: "compare" });
    });
  }
}
