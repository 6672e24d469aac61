import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  allKinds,
  type Entry,
  type FigureView,
  figureOf,
  type KindView,
  type Move,
} from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Drafts } from "../../game/drafts";
import type { Notices } from "../../game/notices";
import { detailed } from "../../ui/status";
import { msg, type Value, wordingOf } from "../../wording";
import { Tracer } from "./tracer";

/** Two cells are enough to tell where such a figure lies. */
const BY_TWO_CELLS: Entry[] = ["edge", "corner", "margin", "diagonal"];

export interface FigurePenNeeds {
  board: Board;
  drafts: Drafts;
  notices: Notices;
}

/** Draws figures of one kind. One goes on the board as soon as nothing more could belong to it. */
export class FigurePen {
  readonly cursor: Tracer;
  readonly kinds: KindView[];
  private readonly chosen: Signal<string | undefined>;
  readonly canUndo: ReadonlySignal<boolean> = computed(
    () => this.cells.value.length > 0 || this.needs.board.canUndo.value,
  );
  /** The cells of the taps and drags that have ended. */
  private readonly gathered = signal<number[]>([]);
  /** What has been typed. A setting stays for the next figure, and a clue does not. */
  readonly numbers: Signal<number[]> = signal([]);
  /** Whether the next digit starts a number. */
  private isNumberWhole = true;
  readonly kind: ReadonlySignal<KindView> = computed(
    () => this.kinds.find(({ name }) => name === this.chosen.value) ?? (this.kinds[0] as KindView),
  );
  /** The figure so far, with any drag that is under way. */
  readonly cells: ReadonlySignal<number[]> = computed(() => {
    const trace = this.cursor.trace.value;
    return trace.length > 1 ? this.with(trace) : this.gathered.value;
  });

  constructor(private readonly needs: FigurePenNeeds) {
    this.cursor = new Tracer(needs.board.view);
    this.kinds = allKinds(needs.board.view.value.side);
    this.chosen = needs.drafts.named("figure-kind");
  }

  choose(name: string): void {
    batch(() => {
      this.chosen.value = name;
      this.numbers.value = [];
      this.forget();
      this.needs.notices.clear();
    });
  }

  /** A tap, a drag or Space has ended. */
  endStroke(): void {
    const [{ entry, mostNumbers, usual }, trace] = [this.kind.value, this.cursor.trace.value];
    if (entry === "switch" || trace.length === 0) return;
    const cells = trace.length > 1 ? this.with(trace) : this.afterTap(trace[0] ?? 0);
    const isWhole = BY_TWO_CELLS.includes(entry)
      ? cells.length > 1
      : entry === "cell" || (entry === "line" && trace.length > 1 && cells.length === trace.length);
    batch(() => {
      this.gathered.value = cells;
      this.cursor.collapse();
      if (isWhole && (mostNumbers === 0 || usual !== undefined)) this.add();
    });
  }

  typeDigit(digit: number): void {
    const [{ largest, mostNumbers }, numbers] = [this.kind.value, this.numbers.value];
    if (mostNumbers === 0) return;
    const longer = 10 * (numbers.at(-1) ?? 0) + digit;
    if (!this.isNumberWhole && longer <= largest) this.numbers.value = numbers.with(-1, longer);
    else this.numbers.value = numbers.length < mostNumbers ? [...numbers, digit] : [digit];
    this.isNumberWhole = false;
  }

  endNumber(): void {
    this.isNumberWhole = true;
  }

  /** Takes back the last number, or else the last cell. Tells whether there was any. */
  takeBack(): boolean {
    const list = this.numbers.value.length > 0 ? this.numbers : this.gathered;
    const hasAny = list.value.length > 0;
    list.value = list.value.slice(0, -1);
    this.endNumber();
    return hasAny;
  }

  /** A figure that is under way goes before any that is on the board. */
  undo(): void {
    if (this.cells.value.length > 0) this.forget();
    else this.needs.board.undo();
  }

  /** Adds a figure that is under way, and tells whether none was lost. */
  finish(): boolean {
    if (this.cells.value.length < 2) return true;
    const isAdded = this.add();
    this.forget();
    return isAdded;
  }

  /** It replaces a figure that differs only in its numbers. If it is refused, a notice says why. */
  add(): boolean {
    const { notices } = this.needs;
    const { about, entry, usual } = this.kind.value;
    // The cell that stays selected after a figure is no attempt at another.
    const least = entry === "switch" ? 0 : entry === "cell" || entry === "cells" ? 1 : 2;
    if (this.selected().length < least && (entry !== "diagonal" || this.lacksNumber())) {
      notices.show({ tone: "plain", headline: about.title, detail: this.instruction() });
      return false;
    }
    const fault = this.play();
    if (fault) notices.show({ tone: "bad", headline: msg("draw-refused"), detail: fault });
    // A slip is quicker to make again than to mend.
    if (!fault || (BY_TWO_CELLS.includes(entry) && !this.lacksNumber())) this.forget();
    if (!fault && usual === undefined) this.numbers.value = [];
    return !fault;
  }

  /** Removes the figures that have all the selected cells: those of this kind, if there are any. */
  erase(): void {
    const { board, notices } = this.needs;
    const { entry, name } = this.kind.value;
    const selected = this.selected();
    const there = board.view.value.figures.filter(({ cells, kind }) =>
      entry === "switch"
        ? kind === name
        : selected.length > 0 && selected.every((cell) => cells.includes(cell)),
    );
    const own = there.filter(({ kind }) => kind === name);
    const remove = (own.length > 0 ? own : there).map(({ figure }) => figure);
    if (remove.length > 0) board.play({ kind: "changeRules", remove, add: [] });
    else if (this.cells.value.length === 0) notices.show(detailed("plain", "draw-nothing-there"));
    this.forget();
  }

  forget(): void {
    this.gathered.value = [];
    this.cursor.collapse();
    this.endNumber();
  }

  lacksNumber(): boolean {
    const { mostNumbers, usual } = this.kind.value;
    return mostNumbers > 0 && usual === undefined && this.numbers.value.length === 0;
  }

  private selected(): number[] {
    return this.cells.value.length > 0 ? this.cells.value : this.cursor.cells.value;
  }

  /** Puts the selected cells on the board, or tells why not. */
  private play(): Value | undefined {
    const { board } = this.needs;
    const [{ entry, name }, selected] = [this.kind.value, this.selected()];
    const [numbers, { figures, side }] = [Uint32Array.from(this.numbers.value), board.view.value];
    const groups =
      entry === "cell" ? selected.map((cell) => [cell]) : [entry === "switch" ? [] : selected];
    try {
      const added = groups.map((cells) => figureOf(name, numbers, Uint32Array.from(cells), side));
      const isReplaced = ({ cells, kind }: FigureView): boolean =>
        kind === name && entry !== "switch" && added.some((it) => it.cells.join() === cells.join());
      const move: Move = {
        kind: "changeRules",
        remove: figures.filter(isReplaced).map(({ figure }) => figure),
        add: added.map(({ figure }) => figure),
      };
      const fault = board.faultIn(move);
      if (!fault) board.play(move);
      return fault;
    } catch (error) {
      return wordingOf(error);
    }
  }

  instruction(): Value {
    return msg("draw-how", { entry: this.kind.value.entry });
  }

  private with(trace: number[]): number[] {
    const [{ entry }, gathered] = [this.kind.value, this.gathered.value];
    if (entry === "cells") return [...new Set([...gathered, ...trace])];
    const goesOn = entry === "line" && gathered.length > 1 && gathered.at(-1) === trace[0];
    return goesOn ? [...gathered, ...trace.slice(1)] : trace;
  }

  private afterTap(cell: number): number[] {
    const [{ entry }, gathered] = [this.kind.value, this.gathered.value];
    if (cell === gathered.at(-1)) return gathered.slice(0, -1);
    if (entry === "line") return [...gathered, cell];
    if (entry === "cells")
      return gathered.includes(cell) ? gathered.filter((it) => it !== cell) : [...gathered, cell];
    const [first] = gathered;
    const isSecond = gathered.length === 1 && first !== undefined && this.touch(first, cell);
    return isSecond ? [first, cell] : [cell];
  }

  private touch(one: number, other: number): boolean {
    const side = this.cursor.side.value;
    const rows = Math.floor(one / side) - Math.floor(other / side);
    return Math.max(Math.abs(rows), Math.abs((one % side) - (other % side))) === 1;
  }
}
