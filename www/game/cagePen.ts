import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type CageView, largestSum } from "../engine/wasm";
import type { Clock } from "../platform/clock";
import { detailed, type Status } from "../ui/status";
import { msg, type Value } from "../wording";
import type { Board } from "./board";
import type { Cursor } from "./cursor";
import type { Drafts } from "./drafts";
import type { Notices } from "./notices";

/** After this long, a digit starts a new sum, unless the one before could still grow. */
const NEW_SUM_MILLIS = 1200;

export interface CagePenNeeds {
  board: Board;
  clock: Clock;
  cursor: Cursor;
  drafts: Drafts;
  notices: Notices;
}

/** The digits of a sum, with the selection and the board as they left them. */
interface Typed {
  digits: string;
  /** `waiting` is too small a sum, which another digit could mend. */
  fate: "done" | "waiting" | "refused";
  fault: Value | undefined;
  changedBoard: boolean;
  /** The sum that the cage had before, or 0 if it had none. Undefined for a new cage. */
  oldSum: number | undefined;
  time: number;
  cells: unknown;
  view: unknown;
}

/** Drawing cages in Edit: select cells, and type their sum. It is on the board as soon as it fits. */
export class CagePen {
  /** Whether the Cages tool is on. Undefined if it has never been asked for in this game. */
  private readonly draft = computed(() =>
    this.needs.drafts.named<boolean>(`cages:${this.needs.board.kept.value.key.value}`),
  );
  private readonly latest = signal<Typed | undefined>();
  /** The board's view at the last tap on a cell. Any move replaces the view, and so ends a run of taps. */
  private gatheringOn: unknown;
  readonly isOffered: ReadonlySignal<boolean> = computed(
    () => this.draft.value.value !== undefined || this.needs.board.view.value.mix.isKiller,
  );
  readonly isOn: ReadonlySignal<boolean> = computed(
    () => this.draft.value.value === true && this.needs.board.writingMode.value === "edit",
  );
  /** The cage that holds the whole selection. */
  readonly cage: ReadonlySignal<CageView | undefined> = computed(() => {
    const [{ cages, cells }, selected] = [
      this.needs.board.view.value,
      this.needs.cursor.cells.value,
    ];
    const cage = cages[cells[selected[0] ?? -1]?.cage ?? -1];
    return selected.every((cell) => cage?.cells.includes(cell)) ? cage : undefined;
  });
  /** The cells that a sum is for. */
  readonly cells: ReadonlySignal<number[]> = computed(
    () => this.cage.value?.cells ?? this.needs.cursor.cells.value.toSorted((a, b) => a - b),
  );
  private readonly typed = computed(() => {
    const [{ board, cursor }, typed] = [this.needs, this.latest.value];
    return typed?.cells === cursor.cells.value && typed.view === board.view.value
      ? typed
      : undefined;
  });
  /** The digits that wait for another. */
  readonly waiting: ReadonlySignal<string | undefined> = computed(() =>
    this.typed.value?.fate === "waiting" ? this.typed.value.digits : undefined,
  );
  /** The sum that the typed one has replaced, or 0. */
  readonly replacedSum: ReadonlySignal<number> = computed(() =>
    this.typed.value?.changedBoard ? (this.typed.value.oldSum ?? 0) : 0,
  );
  /** Set if the player has gone on to other cells, and left a sum unfinished. */
  readonly abandoned: ReadonlySignal<Status | undefined> = computed(() => {
    const typed = this.latest.value;
    const isLeft = typed?.view === this.needs.board.view.value && !this.typed.value;
    return isLeft && typed.fate === "waiting" ? refusal(typed) : undefined;
  });

  constructor(protected readonly needs: CagePenNeeds) {}

  /** Turns the tool on or off. Undefined also hides its button, unless the puzzle has cages. */
  set(isOn: boolean | undefined): void {
    this.forget();
    this.draft.value.value = isOn;
  }

  toggle(): void {
    this.set(!this.isOn.value);
  }

  /**
   * Fingers have no Ctrl key, so until the selected cells are a cage, each tap adds a cell to them
   * or takes one out, however they came to be selected.
   */
  takeTouch(cell: number): boolean {
    const { board, cursor, notices } = this.needs;
    const selected = cursor.cells.value;
    const view = board.view.value;
    const isGathering = this.gatheringOn === view;
    this.gatheringOn = view;
    if (this.cage.value) return false;
    if (view.cells[cell]?.cage !== undefined && !selected.includes(cell)) {
      if (!isGathering || selected.length < 2) return false;
      // Halfway through a cage it is a slip, which must not cost the cells that are gathered.
      notices.show(detailed("plain", "cage-pen-cell-taken", { cell: board.nameOf(cell) }));
      return true;
    }
    this.latest.value = undefined;
    // The first tap on the cell that the page offered accepts it. Only a second lets it go.
    if (isGathering && selected.length === 1 && selected[0] === cell) cursor.clear();
    else cursor.toggle(cell);
    return true;
  }

  typeDigit(digit: string): void {
    const typed = this.typed.value;
    if (typed && this.goesOn(typed, digit)) this.write(typed.digits + digit, typed);
    else this.write(digit);
  }

  leaveWithoutSum(): void {
    this.write("0");
  }

  /** Drops any sum that is not on the board. */
  forget(): void {
    this.gatheringOn = this.latest.value = undefined;
  }

  /** Takes back the last digit of a sum that has just been typed, or else erases. */
  backspace(): void {
    const typed = this.typed.value;
    if (typed && typed.digits.length > 1) this.write(typed.digits.slice(0, -1), typed);
    else this.erase();
  }

  /** Takes away a sum that is not on the board, or else the selected cages. Their cells stay selected. */
  erase(): void {
    const { board, cursor } = this.needs;
    const [typed, cells] = [this.typed.value, this.cells.value];
    batch(() => {
      this.forget();
      if (typed && typed.fate !== "done") return;
      if (board.removeCages(cells)) cursor.selectAll(cells);
      else cursor.collapse();
    });
  }

  /**
   * Goes to the next cell that has no cage. If the typed sum does not fit, it stays and says why.
   */
  moveOn(): void {
    const { board, cursor, notices } = this.needs;
    const typed = this.typed.value;
    if (typed && typed.fate !== "done") {
      notices.show(refusal(typed));
      this.latest.value = { ...typed, fate: "refused", time: -Infinity };
      return;
    }
    const free = board.cellsWhere(({ cage }) => cage === undefined);
    const next = free.find((cell) => cell > (this.cells.value[0] ?? -1)) ?? free[0];
    this.gatheringOn = undefined;
    if (next !== undefined) cursor.select(next);
  }

  /** Whether the typed sum is on the board, and no further digit could belong to it. */
  protected hasWholeSum(): boolean {
    const typed = this.typed.value;
    return typed?.fate === "done" && !this.couldGrow(typed.digits);
  }

  private goesOn({ digits, fate, time }: Typed, digit: string): boolean {
    if (digits === "0") return false;
    if (fate !== "refused" && this.couldGrow(digits)) return true;
    // No cage has such a sum, so this digit is a correction.
    const side = this.needs.cursor.side.value;
    if (digit !== "0" && Number(digits + digit) > largestSum(side, side)) return false;
    // Otherwise quick digits form one number, so that an impossible 45 is refused, not read as 4
    // then 5.
    const isWhole = digits.length >= Math.max(2, String(this.largestSum()).length);
    const isNextTry = fate === "refused" && isWhole && digit !== "0";
    return !isNextTry && digits.length < 4 && this.needs.clock.now() - time < NEW_SUM_MILLIS;
  }

  private couldGrow(digits: string): boolean {
    return Number(digits) * 10 <= this.largestSum();
  }

  private largestSum(): number {
    return largestSum(this.cells.value.length, this.needs.cursor.side.value);
  }

  /** The digits of one sum are one move, so this replaces what the `earlier` ones did. */
  private write(digits: string, earlier?: Typed): void {
    const { board, clock, cursor, notices } = this.needs;
    if (cursor.cell.value === undefined) {
      notices.show(detailed("plain", "cage-pen-no-cell"));
      return;
    }
    batch(() => {
      if (earlier?.changedBoard) board.takeBack();
      const cells = this.cells.value;
      const move = board.wayToCage(cells, Number(digits));
      const [fault, cage] = [board.faultIn(move), this.cage.value];
      const isOnlyTheSum = fault !== undefined && !board.faultIn(board.wayToCage(cells, 0));
      const typed: Typed = {
        digits,
        fate: !fault ? "done" : isOnlyTheSum && this.couldGrow(digits) ? "waiting" : "refused",
        fault,
        changedBoard: !fault && board.play(move),
        oldSum: cage && (cage.sum ?? 0),
        time: clock.now(),
        cells: cursor.cells.value,
        view: board.view.value,
      };
      this.latest.value = typed;
      if (typed.fate === "refused") notices.show(refusal(typed));
    });
  }
}

function refusal({ fault, oldSum }: Typed): Status {
  const headline = msg(oldSum === undefined ? "cage-pen-not-made" : "cage-pen-sum-kept");
  return { tone: "bad", headline, detail: fault };
}
