import { batch, computed, type ReadonlySignal } from "@preact/signals";
import type { Doubt, GameView } from "../../engine/wasm";
import type { Board } from "../../game/board";
import { playDeduction } from "../../game/deduction";
import type { Library } from "../../game/library/library";
import type { Preferences } from "../../game/preferences";

const NONE: Doubt[] = [];
/** A cell's doubts are asked in this order. A sum comes after its borders, which may change its cage. */
const SUBJECTS = ["symbol", "borderRight", "borderBelow", "sum"] as const;

/** A doubt, before it is tied to what the board holds. */
export type Query = Pick<Doubt, "cell" | "reason" | "guess">;

interface Needs {
  board: Board;
  library: Library;
  preferences: Preferences;
}

export function subjectOf({ reason }: Query): (typeof SUBJECTS)[number] {
  return SUBJECTS.find((subject) => subject === reason) ?? "symbol";
}

/** The cell on the other side, if the doubt is about a border. */
export function cellBeyond({ cell, reason }: Query, side: number): number | undefined {
  if (reason === "borderRight") return cell + 1;
  return reason === "borderBelow" ? cell + side : undefined;
}

/**
 * What the picture of the board's game left in doubt. It is saved with the game, though the picture
 * is not.
 */
export class Doubts {
  readonly all: ReadonlySignal<Doubt[]> = computed(
    () => this.needs.board.kept.value.about.value.doubts ?? NONE,
  );
  /** Those that are neither confirmed nor mended, in row order. Undoing a mend opens one again. */
  readonly open: ReadonlySignal<Doubt[]> = computed(() =>
    this.all.value.filter((doubt) => !doubt.isConfirmed && areAlike(doubt, this.about(doubt))),
  );
  readonly cells: ReadonlySignal<number[]> = computed(() => [
    ...new Set(this.open.value.map(({ cell }) => cell)),
  ]);
  /** The writing that the player has yet to read for us, as pairs of a cell and our guess. */
  readonly guesses: ReadonlySignal<[number, number][]> = computed(() =>
    this.open.value.flatMap(({ cell, guess }) => (guess === undefined ? [] : [[cell, guess]])),
  );

  constructor(private readonly needs: Needs) {}

  /**
   * Replaces them, for a reading that has just come on the board. What was confirmed stays so, apart
   * from writing: its answer may have left the board since.
   */
  raise(queries: Query[]): void {
    const confirmed = this.all.value.filter((old) => old.isConfirmed && old.guess === undefined);
    const raised = queries.map((query) => this.about(query));
    this.set(raised.map((doubt) => confirmed.find((old) => areAlike(old, doubt)) ?? doubt));
  }

  add(queries: Query[]): void {
    const added = queries.map((query) => this.about(query));
    const kept = this.all.value.filter((old) => !added.some((doubt) => areAlike(old, doubt)));
    this.set([...kept, ...added]);
  }

  setConfirmed(doubts: Doubt[], isConfirmed: boolean): void {
    const isMeant = (doubt: Doubt): boolean => doubts.some((each) => areAlike(each, doubt));
    this.set(this.all.value.map((doubt) => (isMeant(doubt) ? { ...doubt, isConfirmed } : doubt)));
  }

  /** Takes all that was read to be right, so that the guesses become entries. */
  confirmAll(): void {
    const guesses = this.guesses.value;
    batch(() => {
      this.setConfirmed(this.open.value, true);
      playDeduction(this.needs, guesses, []);
    });
  }

  /** Makes the answers about writing final, so that erasing such an entry does not ask again. */
  keepAnswers(): void {
    const answered = this.all.value.filter(
      (doubt) =>
        doubt.guess !== undefined &&
        !doubt.isConfirmed &&
        doubt.symbol !== this.about(doubt).symbol,
    );
    if (answered.length > 0) this.setConfirmed(answered, true);
  }

  private about({ cell, reason, guess }: Query): Doubt {
    const query = { cell, reason, guess };
    return { ...query, ...onBoard(query, this.needs.board.view.value), isConfirmed: false };
  }

  private set(doubts: Doubt[]): void {
    const { board, library } = this.needs;
    const rank = (doubt: Doubt): number => SUBJECTS.indexOf(subjectOf(doubt));
    doubts.sort((one, other) => one.cell - other.cell || rank(one) - rank(other));
    library.describe(board.kept.value, { doubts: doubts.length > 0 ? doubts : undefined });
  }
}

/** What the board says on the point in doubt. A killer's borders are those of its cages. */
function onBoard(
  query: Query,
  { cages, catchUps, cells, regions, side }: GameView,
): Partial<Doubt> {
  const { cage, kind, symbol } = cells[query.cell] ?? {};
  const beyond = cellBeyond(query, side);
  if (beyond !== undefined) {
    const [here, there] = [query.cell, beyond].map((cell) =>
      cages.length > 0 ? cells[cell]?.cage : (regions?.[cell] ?? cells[cell]?.box),
    );
    return { isJoined: here === undefined && there === undefined ? undefined : here === there };
  }
  if (query.reason === "sum")
    return { sum: cage === undefined ? undefined : (cages[cage]?.sum ?? 0) };
  if (query.guess === undefined) return { symbol: kind === "clue" ? symbol : undefined };
  return { symbol: kind === "solved" ? undefined : symbol, catchUps: catchUps || undefined };
}

function areAlike(one: Doubt, other: Doubt): boolean {
  const fields = ["cell", "symbol", "guess", "catchUps", "sum", "isJoined"] as const;
  return subjectOf(one) === subjectOf(other) && fields.every((name) => one[name] === other[name]);
}
