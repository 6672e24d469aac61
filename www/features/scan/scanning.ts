import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Corners, PictureFile, Pictures } from "../../engine/scanning/types";
import { emptyGrid, Game, symbolLabels } from "../../engine/wasm";
import type { Route } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Scope } from "../../game/scope";
import type { Status } from "../../ui/status";
import { msg, type Value, wordingOf } from "../../wording";
import { type AdoptingNeeds, adopt } from "./adopting";
import { areNear, type Point, startingCorners, untangled, withCorner } from "./corners";
import type { Choices, Framing, Sheet } from "./scanner";
import * as text from "./scanText";
import { OPENING } from "./text";

const USUAL_SIDE = 16;

export interface ScanningNeeds extends AdoptingNeeds {
  notices: Notices;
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
  readonly setback: Signal<Status | undefined> = signal();
  /** The work under way, as its status. */
  readonly work: Signal<Status | undefined> = signal();
  private readonly placed = signal<Corners | undefined>();
  /** The corners on show: the player's, or the reader's, or else some to start from. */
  readonly corners: ReadonlySignal<Corners | undefined> = computed(() => {
    const [sheet, framing] = [this.sheet.value, this.framing.value];
    if (!sheet || !framing) return undefined;
    return this.placed.value ?? framing.corners ?? startingCorners(sheet.pixels);
  });
  /** The corners of a grid that overlaps others. */
  private readonly refused = signal<Corners | undefined>();
  /** Whether reading the grid on show again cannot help. */
  readonly isHopeless: ReadonlySignal<boolean> = computed(
    () => this.refused.value !== undefined && this.refused.value === this.corners.value,
  );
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
      const { choices, corners, grids, sheet, size, straightened } = earlier;
      this.show(sheet);
      this.choices.value = choices;
      this.framing.value = { corners, grids, size, straightened };
    } else this.turnTo(1);
  }

  /** Shows a page. The only page of a file is read at once. */
  turnTo(page: number): void {
    const { pictures, source } = this;
    this.page.value = page;
    this.perform(
      this.sheet.value ? { tone: "plain", headline: msg("scan-opening-page", { page }) } : OPENING,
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
          size: reading.size ?? undefined,
          straightened: reading.straightened,
        };
        if (reading.scan) return adopt(this.needs, { ...framing, sheet, choices }, reading.scan);
        this.framing.value = framing;
        // The corners on show stay, even where the reader settled on others.
        if (corners) this.placed.value ??= corners;
        this.refused.value = reading.advice === "overlapping" ? this.corners.value : undefined;
        this.setback.value = text.advice(reading.advice ?? "unreadable", this.source);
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

  /** Opens an empty grid with the picture beside it, or returns to the one that is being typed. */
  typeIn(): void {
    const { board, games, navigation, preferences, scanner } = this.needs;
    const [sheet, choices, earlier] = [this.sheet.value, this.choices.value, scanner.current.value];
    if (!sheet) return;
    const isSameSheet = earlier?.sheet === sheet;
    const shown = isSameSheet ? board.view.value : undefined;
    const side = choices.size ?? this.framing.value?.size ?? shown?.side ?? USUAL_SIDE;
    const own = shown?.side === side ? shown.alphabet : undefined;
    const alphabet = choices.alphabet ?? own ?? preferences.alphabetFor(side);
    const typed = own && !earlier?.scan ? earlier?.kept : undefined;
    const kept = typed ?? games.create(new Game(emptyGrid(side), alphabet));
    const framed = { ...this.framingToTypeOver(side), sheet, choices: { size: choices.size } };
    scanner.open({ ...framed, scan: undefined, kept, wasKnown: false });
    if (typed && alphabet !== own) navigation.chooseAlphabet(alphabet);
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

  /** The straightened picture is kept only if it shows the outlined grid, with these cells. */
  private framingToTypeOver(side: number): Framing {
    const [framing = { grids: [] }, corners] = [this.framing.value, this.corners.value];
    const fits = framing.size === side && areNear(framing.corners, corners, side);
    return fits ? framing : { grids: framing.grids, corners: this.placed.value ?? framing.corners };
  }

  /** Replaces any work under way. Work that is stopped or replaced is never heard from. */
  private perform<T>(
    status: Status,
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
      (error: unknown) => finish(() => this.fail(wordingOf(error))),
    );
  }

  private endWork(): void {
    this.task?.abort();
    this.work.value = undefined;
    this.page.value = this.sheet.value?.page ?? 1;
  }

  /** A picture that could be drawn stays, to be read again or typed in. */
  private fail(cause: Value): void {
    const { navigation, notices } = this.needs;
    const news = text.failed(this.source.kind, cause);
    if (this.sheet.value) this.setback.value = news;
    else navigation.go(this.wayBack, () => notices.show(news));
  }
}
