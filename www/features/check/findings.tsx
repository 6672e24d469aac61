import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Checked, symbolsOf } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Checking } from "../../game/checking";
import type { Games } from "../../game/games";
import { givensOf, VERDICTS } from "../../game/names";
import type { Navigation } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import { unappliedReason } from "../../game/unapplied";
import { type Layer, layer, symbolLayer } from "../../ui/board/looks";
import type { Status } from "../../ui/status";
import { abridged, type Message, msg, sentences, type Value } from "../../wording";
import { FindingsView } from "./FindingsView";
import { blamedCells, clueMoveOf, indicesOf, moveOf, type Repair } from "./repair";
import * as text from "./text";

const FIRST_REPAIRS = 5;
/** If more cells than this have no cage, that is taken to be deliberate, or still being typed. */
const MOST_FORGOTTEN = 3;

/** The picture that the clues were read from, if any. Repairs to its doubtful cells come first. */
interface Source {
  isSuspect(cell: number | undefined): boolean;
  onRepair(cells: number[], reason: "changed" | "sum"): void;
}

interface Needs {
  board: Board;
  checking: Checking;
  games: Games;
  navigation: Navigation;
  notices: Notices;
  scanner: Source;
}

/** What the check has found wrong with the clues, and the ways to mend it. */
export class Findings implements Part {
  /** The answer, for whatever blames a clue. A rule that is not applied is the likelier cause. */
  readonly blame: ReadonlySignal<Checked | undefined> = computed(() =>
    unappliedReason(this.needs.board) ? undefined : this.needs.checking.report.value?.answer,
  );
  /** The clues that cannot all be right. */
  readonly suspects: ReadonlySignal<number[]> = computed(() =>
    indicesOf(this.blame.value?.suspects ?? [], this.needs.board.view.value),
  );
  readonly repairs: ReadonlySignal<Repair[]> = computed(() => {
    const { board, scanner } = this.needs;
    const { repairs = [], sum_repairs = [], number_repairs = [] } = this.blame.value ?? {};
    const doubt = (repair: Repair): number =>
      Number(scanner.isSuspect(blamedCells(repair, board.view.value)[0]));
    return [...repairs, ...sum_repairs, ...number_repairs].toSorted(
      (a, b) => doubt(b) - doubt(a) || Number(b.unique) - Number(a.unique),
    );
  });
  readonly showsAllRepairs: Signal<boolean> = signal(false);
  readonly shownRepairs: ReadonlySignal<Repair[]> = computed(() =>
    this.repairs.value.slice(0, this.showsAllRepairs.value ? undefined : FIRST_REPAIRS),
  );
  /** The repair under the pointer or the focus. */
  readonly pointedRepair: Signal<Repair | undefined> = signal();
  /** Which of two solutions is being looked at. It is never written to the board. */
  readonly previewed: Signal<number | undefined> = signal();

  constructor(
    readonly needs: Needs,
    scope: Scope,
    /** A hint waits for the same verdict, and has its own Stop. */
    private readonly options: { isBesideHint?: boolean } = {},
  ) {
    scope.effect(() => {
      void needs.board.view.value;
      this.pointedRepair.value = this.previewed.value = undefined;
    });
    scope.effect(() => {
      void needs.board.puzzle.value;
      this.showsAllRepairs.value = false;
    });
  }

  apply(repair: Repair): void {
    const { board, notices, scanner } = this.needs;
    const news = text.repaired(repair, board.view.value, this.onlyRepair() !== undefined);
    const move = moveOf(repair, board);
    board.play(move);
    if ("sum" in repair) scanner.onRepair(blamedCells(repair, board.view.value).slice(0, 1), "sum");
    else if (move.kind === "repair")
      scanner.onRepair([move.cell, move.from ?? []].flat(), "changed");
    notices.show(news);
  }

  limitToMarks(): void {
    const { board, notices } = this.needs;
    const move = board.game.wayToLimits();
    const fault = board.faultIn(move);
    if (fault) notices.show({ tone: "bad", headline: msg("check-marks-refused"), detail: fault });
    else board.play(move);
  }

  /** Whether the clues have several solutions, of which the pencil marks may leave one. */
  offersLimits(): boolean {
    const { board, checking } = this.needs;
    return checking.verdict.value === "multiple" && board.view.value.marksRuleOutMore;
  }

  status(): Status | undefined {
    const { board, checking } = this.needs;
    const unapplied = unappliedReason(board);
    if (unapplied) return this.statusWithUnappliedRules(unapplied);
    const view = board.view.value;
    const clash = this.aboutClashes();
    const [otherRules] = checking.report.value?.answer.unique_under ?? [];
    switch (checking.verdict.value) {
      case "unique":
        return undefined;
      case "undecided":
        return clash && { tone: "bad", headline: msg("check-clues-clash"), detail: clash };
      case "none": {
        if (checking.report.value?.rulesAreImpossible)
          return { ...VERDICTS.none, detail: msg("check-rules-impossible") };
        const found = [clash, this.aboutForgottenCells(), this.aboutRepairs()];
        const guess = text.guess(view, "mistyped");
        return { ...VERDICTS.none, detail: found.some(Boolean) ? sentences(...found) : guess };
      }
      case "multiple": {
        if (otherRules)
          return { ...VERDICTS.multiple, detail: text.uniqueUnder(otherRules).finding };
        if (view.marksRuleOutMore)
          return { ...VERDICTS.multiple, detail: msg("check-marks-unused") };
        if (view.hasFewClues) {
          const detail = msg("check-too-few", { givens: givensOf(view) });
          return { ...VERDICTS.multiple, tone: "plain", detail };
        }
        return { ...VERDICTS.multiple, detail: text.guess(view, "missing") };
      }
    }
  }

  layers(): Layer[] {
    const { board, checking } = this.needs;
    const [view, report, pointed] = [
      board.view.value,
      checking.report.value,
      this.pointedRepair.value,
    ];
    const { suspect_cages = [], suspect_constraints = [] } = this.blame.value ?? {};
    const caged = [...suspect_cages, ...suspect_constraints].flatMap(({ cells }) => cells);
    const proposed = pointed ? [pointed] : this.shownRepairs.value;
    const blamed = proposed.flatMap((repair) => blamedCells(repair, view));
    const written = proposed.flatMap((repair) =>
      "cells" in repair ? [] : clueMoveOf(repair, view),
    );
    const changed = [...blamed, ...written.map(({ cell }) => cell)];
    return [
      this.preview(),
      layer(pointed && changed, { highlight: "pointed" }),
      written.map(({ cell, symbol }) => [cell, { proposal: board.labelOf(symbol) }]),
      layer(board.clashes.value, { flag: "clash" }),
      layer([...blamed, ...this.suspects.value, ...indicesOf(caged, view)], { flag: "suspect" }),
      layer(this.blame.value?.verdict === "none" ? this.forgottenCells() : [], {
        flag: "uncaged",
      }),
      // With so few clues, or a rule unread, flagging every cell that is open would only be noise.
      layer(
        view.hasFewClues || board.unread.value ? [] : indicesOf(report?.answer.open ?? [], view),
        { flag: "open" },
      ),
    ];
  }

  details(): ComponentChildren {
    const { checking } = this.needs;
    const isAmiss =
      checking.verdict.value === "undecided"
        ? !this.options.isBesideHint && (checking.isSlow.value || checking.isCutShort.value)
        : checking.verdict.value !== "unique";
    return isAmiss && <FindingsView findings={this} />;
  }

  isPressing(): boolean {
    const { checking } = this.needs;
    return (
      this.repairs.value.length > 0 ||
      checking.isCutShort.value ||
      this.offersLimits() ||
      (checking.report.value?.answer.unique_under.length ?? 0) > 0
    );
  }

  onEscape(): void {
    this.needs.checking.stop();
  }

  private statusWithUnappliedRules(reason: Value): Status | undefined {
    const { report, verdict } = this.needs.checking;
    if (verdict.value !== "none" && verdict.value !== "multiple") return undefined;
    const [otherRules] = report.value?.answer.unique_under ?? [];
    const detail = sentences(reason, otherRules && text.uniqueUnder(otherRules).finding);
    return { ...VERDICTS[verdict.value], detail };
  }

  /** The cells with no cage, if they are few enough to have been left out by mistake. */
  private forgottenCells(): number[] {
    const bare = this.needs.board.cellsWhere(({ cage }) => cage === undefined);
    return bare.length <= MOST_FORGOTTEN ? bare : [];
  }

  /** Only a finished check can say that there is no other. */
  private onlyRepair(): Repair | undefined {
    const repairs = this.repairs.value;
    return repairs.length === 1 && this.needs.checking.isDone.value ? repairs[0] : undefined;
  }

  /** It says nothing if an entry clashes too, since the clues alone may then be sound. */
  private aboutClashes(): Message | undefined {
    const { board } = this.needs;
    const clashing = (wanted: "clue" | "entry"): number[] =>
      board.cellsWhere(({ kind, clashing }) => kind === wanted && clashing);
    const clues = clashing("clue");
    if (clues.length < 2 || clashing("entry").length > 0) return undefined;
    return msg("check-cells-clash", { cells: abridged(board.namesOf(clues)) });
  }

  private aboutForgottenCells(): Message | undefined {
    const cells = this.needs.board.namesOf(this.forgottenCells());
    return cells.length > 0 ? msg("check-without-cage", { cells }) : undefined;
  }

  private aboutRepairs(): Message | undefined {
    const [only, count] = [this.onlyRepair(), this.repairs.value.length];
    if (only) return text.proposal(only, this.needs.board.view.value);
    if (count === 0) return undefined;
    return msg(this.needs.checking.isDone.value ? "repair-count" : "repair-count-so-far", {
      count,
    });
  }

  private preview(): Layer {
    const { board, checking } = this.needs;
    const solution = checking.report.value?.solutions[this.previewed.value ?? -1];
    if (!solution) return [];
    const symbols = symbolsOf(solution);
    const pairs = board
      .cellsWhere(({ kind }) => kind !== "clue")
      .map((cell): [number, number] => [cell, symbols[cell] ?? 0]);
    return symbolLayer(board.view.value, pairs, "example");
  }
}
