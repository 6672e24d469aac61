import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Corners, PictureFile, Pictures, Scan } from "../../engine/scanning/types";
import { emptyGrid, Game, messageOf, symbolLabels } from "../../engine/wasm";
import type { Games } from "../../game/games";
import type { Navigation, Route } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Scope } from "../../game/scope";
import type { Message } from "../../ui/message";
import { areSame, type Point, startingCorners, untangled, withCorner } from "./corners";
import type { Choices, Framing, Scanner, Sheet } from "./scanner";
import * as text from "./scanText";
import { OPENING } from "./text";

const USUAL_SIDE = 16;

export interface ScanningNeeds {
  games: Games;
  navigation: Navigation;
  notices: Notices;
  scanner: Scanner;
}

/** From a file to a reading. The player's game is not touched until there is one. */
export class Scanning {
  readonly sheet: Signal<Sheet | undefined> = signal();
  /** The page that was last asked for, which may not be drawn yet. */
  readonly page: Signal<number> = signal(1);
  readonly choices: Signal<Choices> = signal({});
  /** What the last reading found. Undefined until the sheet has been read. */
  readonly framing: Signal<Framing | undefined> = signal();
  /** Why the last reading gave no puzzle. */
  readonly setback: Signal<Message | undefined> = signal();
  /** The work under way, as its status. */
  readonly work: Signal<Message | undefined> = signal();
  private readonly placed = signal<Corners | undefined>();
  /** The corners on show: the player's, or the reader's, or else some to start from. */
  readonly corners: ReadonlySignal<Corners | undefined> = computed(() => {
    const [sheet, framing] = [this.sheet.value, this.framing.value];
    if (!sheet || !framing) return undefined;
    return this.placed.value ?? framing.corners ?? startingCorners(sheet.pixels);
  });
  private readonly source: PictureFile;
  /** Where the player came from. */
  private readonly wayBack: Route;
  private task: AbortController | undefined;

  /** Without a file, it takes up the picture of the board's game again. */
  constructor(
    private readonly needs: ScanningNeeds,
    scope: Scope,
    private readonly pictures: Pictures,
    file: PictureFile | undefined,
  ) {
    scope.onEnd(() => this.task?.abort());
    const earlier = file ? undefined : needs.scanner.current.value;
    const source = file ?? earlier?.sheet.source;
    if (!source) throw new Error("There is no picture to scan.");
    this.source = source;
    this.wayBack = { to: earlier ? "compare" : "game" };
    if (earlier) {
      const { choices, corners, grids, sheet, straightened } = earlier;
      this.show(sheet);
      this.choices.value = choices;
      this.framing.value = { corners, grids, straightened };
    } else this.turnTo(1);
  }

  /** Shows a page. The only page of a file is read at once. */
  turnTo(page: number): void {
    const { pictures, source } = this;
    this.page.value = page;
    this.perform(
      this.sheet.value ? text.drawingPage(page) : OPENING,
      (signal) => pictures.draw(source, page, signal),
      (drawn) => {
        this.show({ ...drawn, page, source });
        if (drawn.pageCount === 1) this.read();
      },
    );
  }

  read(): void {
    const [sheet, choices] = [this.sheet.value, this.choices.value];
    if (!sheet) return;
    const corners = this.cornersToRead();
    const onFraction = (fraction: number): void => {
      this.work.value = text.reading(fraction);
    };
    this.perform(
      text.reading(0),
      (signal) => this.pictures.read(sheet.pixels, { ...choices, corners }, onFraction, signal),
      (reading) => {
        // A reading of given corners looks for no other grid.
        const grids = corners ? (this.framing.value?.grids ?? []) : reading.grids;
        const framing = {
          grids,
          corners: reading.corners ?? corners,
          straightened: reading.straightened,
        };
        if (reading.scan) return this.open(sheet, framing, reading.scan);
        this.framing.value = framing;
        this.placed.value = undefined;
        this.setback.value = text.ADVICE[reading.advice ?? "unreadable"];
      },
    );
  }

  moveCorner(index: number, to: Point): void {
    const [corners, sheet] = [this.corners.value, this.sheet.value];
    if (corners && sheet) this.place(withCorner(corners, index, to, sheet.pixels));
  }

  place(corners: Corners): void {
    if (!this.work.value) this.placed.value = corners;
  }

  /** Opens an empty grid, with the picture beside it. */
  typeIn(): void {
    const { games, scanner } = this.needs;
    const [sheet, choices] = [this.sheet.value, this.choices.value];
    if (!sheet) return;
    const side = choices.size ?? USUAL_SIDE;
    const game = new Game(emptyGrid(side), choices.alphabet ?? games.alphabetFor(side));
    const { grids = [], corners, straightened } = this.framing.value ?? {};
    // If the player has moved the corners since, the straightened picture no longer shows the grid.
    const framing = areSame(corners, this.corners.value)
      ? { grids, corners, straightened }
      : { grids, corners: this.placed.value };
    scanner.open({ ...framing, sheet, choices, scan: undefined, kept: games.create(game) });
  }

  chooseSize(size: number | undefined): void {
    this.choices.value = { size };
  }

  chooseAlphabet(alphabet: string | undefined): void {
    const size = alphabet ? symbolLabels(alphabet).length : this.choices.value.size;
    this.choices.value = { size, alphabet };
  }

  /**
   * Stops the work. It also leaves the screen, unless there is a page to choose or a grid to
   * adjust.
   */
  stop(): void {
    const sheet = this.sheet.value;
    const hasChosen = sheet && (sheet.pageCount > 1 || this.framing.value);
    if (hasChosen) this.endWork();
    else this.leave();
  }

  leave(): void {
    this.needs.navigation.go(this.wayBack);
  }

  private cornersToRead(): Corners | undefined {
    const [found, placed] = [this.framing.value?.corners, this.placed.value];
    if (placed) return untangled(placed);
    // Told the size, the reader may yet find the grid by itself.
    return found ?? (this.choices.value.size ? undefined : this.corners.value);
  }

  private show(sheet: Sheet): void {
    this.sheet.value = sheet;
    this.page.value = sheet.page;
    this.framing.value = this.placed.value = this.setback.value = undefined;
  }

  private open(sheet: Sheet, framing: Framing, scan: Scan): void {
    const { games, scanner } = this.needs;
    const kept = scanner.gameReadAs(sheet, scan) ?? games.gameFor(scan.line, scan.alphabet);
    scanner.open({ ...framing, sheet, choices: this.choices.value, scan, kept });
  }

  /** Replaces any work under way. Work that is stopped or replaced is never heard from. */
  private perform<T>(
    status: Message,
    start: (signal: AbortSignal) => Promise<T>,
    onDone: (result: T) => void,
  ): void {
    this.task?.abort();
    this.task = new AbortController();
    this.work.value = status;
    const { signal } = this.task;
    const finish = (action: () => void): void => {
      if (signal.aborted) return;
      batch(() => {
        this.endWork();
        action();
      });
    };
    start(signal).then(
      (result) => finish(() => onDone(result)),
      (error: unknown) => finish(() => this.fail(messageOf(error))),
    );
  }

  private endWork(): void {
    this.task?.abort();
    this.work.value = undefined;
    this.page.value = this.sheet.value?.page ?? 1;
  }

  /** A picture that could be drawn stays, to be read again or typed in. */
  private fail(cause: string): void {
    const { navigation, notices } = this.needs;
    const news = text.failed(this.source.kind, cause);
    if (this.sheet.value) this.setback.value = news;
    else navigation.go(this.wayBack, () => notices.show(news));
  }
}
