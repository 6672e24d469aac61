import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Corners, Drawn, PictureFile, Pictures, Scan } from "../../engine/scanning/types";
import type { Alphabet } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Cursor } from "../../game/cursor";
import type { Games } from "../../game/games";
import type { KeptGame } from "../../game/library/keptGame";
import type { Library } from "../../game/library/library";
import type { Navigation } from "../../game/navigation";
import { areOfOneGrid } from "./corners";
import { Doubts } from "./doubts";

interface Needs {
  board: Board;
  cursor: Cursor;
  games: Games;
  library: Library;
  navigation: Navigation;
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
}

/** A picture, and the game that came from it. */
export interface Scanned extends Framing {
  sheet: Sheet;
  choices: Choices;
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
  private readonly latest = signal<Scanned | undefined>();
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
    return this.doubts.has(cell);
  }

  onRepair(cells: [number, ...number[]]): void {
    if (!this.current.value?.scan) return;
    this.doubts.add(cells);
    this.needs.cursor.select(cells[0]);
  }

  /** The same reading again leads back to its game, with all that was mended there. */
  gameReadAs(sheet: Sheet, scan: Scan | undefined): KeptGame | undefined {
    const earlier = this.current.value;
    return scan && earlier?.sheet === sheet && earlier.scan?.line === scan.line
      ? earlier.kept
      : undefined;
  }

  /** Puts the game on the board, with its picture. */
  open(scanned: Omit<Scanned, "wasKnown">): void {
    const { board, games, library, navigation } = this.needs;
    const { kept, scan, sheet } = scanned;
    const earlier = this.latest.value;
    const wasKnown = earlier?.kept === kept ? earlier.wasKnown : kept.isKept();
    // A better reading of the same grid replaces the last one's game, if that holds no work.
    const isSuperseded =
      scan !== undefined &&
      earlier?.sheet.source === sheet.source &&
      earlier.sheet.page === sheet.page &&
      areOfOneGrid(earlier.corners, scanned.corners) &&
      earlier.kept !== kept &&
      !earlier.wasKnown &&
      games.isUntouched(earlier.kept);
    const isRepeat = this.gameReadAs(sheet, scan) === kept;
    games.open(kept, () => {
      if (isSuperseded) library.remove(earlier.kept);
      if (scan) board.setAlphabet(scan.alphabet);
      if (!isRepeat) this.doubts.raise(scan?.doubts ?? []);
      this.latest.value = { ...scanned, wasKnown };
      navigation.go({ to: "compare" });
    });
  }
}
