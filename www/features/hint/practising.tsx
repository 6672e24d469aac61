import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Activity } from "../../engine/activity";
import {
  type Alphabet,
  type Diagram,
  emptyGrid,
  type GameView,
  symbolsOf,
  type TechniqueView,
} from "../../engine/wasm";
import { Cursor } from "../../game/cursor";
import type { Games } from "../../game/games";
import type { Navigation } from "../../game/navigation";
import { type Position, viewOf } from "../../game/position";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import { Button, IconButton } from "../../ui/Button";
import { type Layer, layer } from "../../ui/board/looks";
import type { Zoom } from "../../ui/board/zoom";
import type { KeyPress } from "../../ui/keyPress";
import { detailed, type Status } from "../../ui/status";
import { cellAt, duration, msg, sentences, t } from "../../wording";
import { hintRequest } from "./asking";
import { includes } from "./byHand";
import { LessonView } from "./LessonView";
import { Lesson } from "./lesson";
import { praise } from "./text";

interface Needs {
  games: Games;
  navigation: Navigation;
  random(): number;
  zoom: Zoom;
}

/** A fresh position in which one technique is the simplest step. It has a board of its own. */
export class Practising implements Part {
  private readonly making: Activity<"practise">;
  private readonly solving: Activity<"hint">;
  private readonly alphabet: Signal<Alphabet>;
  private readonly position = computed((): Position | undefined => {
    const { puzzle, removed = [] } = this.making.latest.value?.report ?? {};
    return puzzle === undefined ? undefined : { puzzle, removed };
  });
  readonly view: ReadonlySignal<GameView> = computed(() => {
    const position = this.position.value;
    const hasMarks = position !== undefined && !this.technique.isSingle;
    const shown = position ?? { puzzle: emptyGrid(this.side), removed: [] };
    return viewOf(shown, this.alphabet.value, hasMarks);
  });
  readonly cursor: Cursor = new Cursor(this.view);
  /**
   * Every step of the technique here. If it can both place and remove, only steps of the same kind
   * as the first count.
   */
  private readonly answers = computed(() => {
    const steps = this.solving.latest.value?.report.steps ?? [];
    return steps.filter(({ place }) => place.length === steps[0]?.place.length);
  });
  /** The answer that the player has found, or has asked for. */
  private readonly shown = signal<Diagram | undefined>();
  private readonly reply = signal<Status | undefined>();
  /** The symbol whose marks stand out. */
  private readonly lit = signal<number | undefined>();
  private readonly isLost = signal(false);
  private readonly lesson: Lesson;
  /** The first digit of a symbol that may have two. */
  private typed = "";

  constructor(
    private readonly needs: Needs,
    scope: Scope,
    private readonly technique: TechniqueView,
    private readonly side: number,
  ) {
    const { cursor, view } = this;
    const onLoss = (): void => {
      this.isLost.value = true;
    };
    this.making = scope.job(onLoss);
    this.solving = scope.job(onLoss);
    this.alphabet = signal(technique.isClassic ? needs.games.alphabetFor(side) : `1-${side}`);
    this.lesson = new Lesson({ cursor, view, zoom: needs.zoom }, scope, this.shown, "where");
    this.makeAnother();
    scope.effect(() => {
      this.shown.value = this.reply.value = this.lit.value = undefined;
      if (!this.position.value) this.solving.reset();
      else this.solving.start({ kind: "hint", ask: hintRequest(view.value, technique.name) });
    });
  }

  makeAnother(): void {
    const seed = Math.floor(this.needs.random() * 1e9);
    this.cursor.clear();
    this.making.start({ kind: "practise", name: this.technique.name, side: this.side, seed });
  }

  hint(): void {
    this.reply.value = undefined;
    if (this.shown.value) this.lesson.tellMore();
    else this.shown.value = this.answers.value[0];
  }

  /** In a blank cell it is the player's answer. Anywhere else it lights the symbol's marks. */
  press(symbol: number): void {
    const [cell, { cells }] = [this.cursor.cell.value, this.view.value];
    const [first] = this.answers.value;
    if (cell === undefined || cells[cell]?.kind !== "blank" || !first) {
      this.lit.value = this.lit.value === symbol ? undefined : symbol;
      return;
    }
    const pair: [number, number] = [cell, symbol];
    const found = this.answers.value.find((step) =>
      includes([...step.place, ...step.remove], pair),
    );
    batch(() => {
      this.reply.value = found ? praise(found.finding) : this.refusal(pair, first);
      if (!found) return;
      this.shown.value = found;
      this.lesson.conclude();
      this.cursor.clear();
    });
  }

  status(): Status {
    const [[first], update] = [this.answers.value, this.making.latest.value];
    if (first) {
      const task = first.place.length > 0 ? "practice-placing" : "practice-removing";
      const technique = this.technique.title;
      return this.reply.value ?? this.lesson.status() ?? detailed("plain", task, { technique });
    }
    const waited = update && duration(update.millis);
    return { tone: "plain", headline: msg("practice-finding"), meter: waited };
  }

  layers(): Layer[] {
    const { cells } = this.view.value;
    const lit = this.lesson.told.value ? undefined : this.lit.value;
    const isLit = (cell: number): boolean =>
      lit !== undefined && (((cells[cell]?.marks ?? 0) >> lit) & 1) === 1;
    return [
      layer(this.cursor.cells.value, { highlight: "selected" }),
      ...this.lesson.layers(),
      layer([...cells.keys()].filter(isLit), { highlight: "place", litMark: lit }),
    ];
  }

  evidence(): ComponentChildren {
    return this.lesson.evidence();
  }

  controls(): ComponentChildren {
    const [isReady, isTold] = [this.answers.value.length > 0, this.lesson.told.value];
    return (
      <div class="button-row browsing-controls">
        <Button enabled={isReady} onClick={() => this.hint()}>
          {t("hint")}
        </Button>
        <Button class={isTold && "primary"} enabled={isReady} onClick={() => this.makeAnother()}>
          {t("practice-another")}
        </Button>
        <IconButton
          icon="list"
          label={t("practice-all")}
          onClick={() => this.needs.navigation.openDialog("techniques")}
        />
        <IconButton icon="close" label={t("study-back")} onClick={() => this.onEscape()} />
      </div>
    );
  }

  keypad(): ComponentChildren {
    return (
      <fieldset class="keypad bare" aria-label={t("practice-keypad")}>
        <div class="symbols">
          {this.view.value.labels.map((label, symbol) => (
            <button
              key={label}
              type="button"
              data-lit={this.lit.value === symbol}
              onClick={() => this.press(symbol)}
            >
              {label}
            </button>
          ))}
        </div>
      </fieldset>
    );
  }

  details(): ComponentChildren {
    if (this.isPressing()) return <LessonView lesson={this.lesson} />;
    return !this.technique.isSingle && <p class="aside">{t("practice-lighting")}</p>;
  }

  isPressing(): boolean {
    return this.lesson.told.value !== undefined;
  }

  keyAction(press: KeyPress): Action | undefined {
    if (press.key === "F2") return () => this.hint();
    const { labels } = this.view.value;
    const label = this.typed + (press.key === "Enter" ? "" : press.key.toUpperCase());
    const matches = labels.filter((each) => label && each.startsWith(label));
    this.typed = matches.length > 1 && press.key !== "Enter" ? label : "";
    if (press.isCommand || matches.length === 0) return this.lesson.keyAction(press);
    return () => {
      if (this.typed) this.reply.value = detailed("plain", "practice-half-typed", { digit: label });
      else this.press(labels.indexOf(label));
    };
  }

  onStroke(): void {
    const symbol = this.view.value.cells[this.cursor.here()]?.symbol;
    if (symbol !== undefined) this.lit.value = symbol;
    if (this.reply.value?.tone !== "good") this.reply.value = undefined;
  }

  takeAlphabet(alphabet: Alphabet): boolean {
    this.alphabet.value = alphabet;
    return true;
  }

  onEscape(): void {
    this.needs.navigation.go({ to: "game" });
  }

  isOver(): boolean {
    return this.isLost.value;
  }

  private refusal([cell, symbol]: [number, number], { candidates, place }: Diagram): Status {
    const { labels, side } = this.view.value;
    const solution = this.solving.latest.value?.report.solution ?? "";
    const named = { cell: cellAt(cell, side), symbol: labels[symbol] ?? "" };
    const wrong = { tone: "bad", headline: msg("practice-wrong") } as const;
    if (!(((candidates[cell] ?? 0) >> symbol) & 1))
      return { ...wrong, detail: msg("practice-ruled-out", named) };
    const holds = symbolsOf(solution)[cell] === symbol;
    const isTrue = holds === place.length > 0;
    const detail = sentences(
      msg(isTrue ? "practice-not-shown" : "practice-in-solution", { ...named, holds }),
      msg("practice-try-again"),
    );
    return isTrue
      ? { tone: "warning", headline: msg("practice-unproven"), detail }
      : { ...wrong, detail };
  }
}
