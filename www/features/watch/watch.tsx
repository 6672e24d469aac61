import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import {
  type Alphabet,
  cellItem,
  Game,
  type GameView,
  type Grid,
  type Strategy,
} from "../../engine/wasm";
import type { Board } from "../../game/board";
import { Cursor } from "../../game/cursor";
import type { Navigation } from "../../game/navigation";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import { type Layer, layer, symbolLayer } from "../../ui/board/looks";
import type { KeyPress } from "../../ui/keyPress";
import type { Message } from "../../ui/message";
import { Controls } from "./Controls";
import { Comparing } from "./comparing";
import type { WatchSettings } from "./settings";
import { frameMessage } from "./text";
import { WatchView } from "./WatchView";
import { Watching, type WatchingNeeds } from "./watching";

interface Needs extends WatchingNeeds {
  board: Board;
  navigation: Navigation;
}

/** The Watch screen. It has a board of its own, and only reads the clues of the player's game. */
export class Watch implements Part {
  /** An example that is watched in place of the player's puzzle. */
  readonly example: Signal<Grid | undefined> = signal();
  private readonly exampleAlphabet = signal<Alphabet | undefined>();
  readonly view: ReadonlySignal<GameView> = computed(() => {
    const { board } = this.needs;
    const example = this.example.value;
    const alphabet = (example && this.exampleAlphabet.value) ?? board.alphabet.value;
    const game = new Game(example ?? board.puzzle.value, alphabet);
    const view = game.view();
    game.free();
    return view;
  });
  readonly cursor: Cursor = new Cursor(this.view);
  readonly watching: Watching;
  readonly comparing: Comparing;
  /** The search that Solve has set aside, until another puzzle is watched. */
  private setAside: Strategy | undefined;

  constructor(
    private readonly needs: Needs,
    scope: Scope,
    settings: WatchSettings,
  ) {
    const puzzle = computed(() => this.view.value.puzzle);
    this.watching = new Watching(needs, scope, this.view, settings);
    this.comparing = new Comparing(scope, puzzle);
    scope.effect(() => {
      void puzzle.value;
      this.cursor.clear();
      return () => this.restoreSearch();
    });
    scope.effect(() => this.onHover(this.cursor.cell.value));
  }

  /** An example is no game to show a solution in, so its quickest search runs to the end. */
  solve(): void {
    if (this.example.value === undefined) {
      this.watching.pause();
      this.needs.navigation.go({ to: "solve" });
    } else {
      const { strategy } = this.watching.settings;
      if (strategy.value !== "learning") this.setAside = strategy.value;
      strategy.value = "learning";
      this.watching.runTo(undefined);
    }
  }

  status(): Message {
    return frameMessage(this.watching.readFrame.value, this.watching.isRushing.value);
  }

  layers(): Layer[] {
    const { cursor, watching } = this;
    const [view, frame] = [this.view.value, watching.frame.value];
    const event = watching.isRushing.value ? undefined : frame;
    return [
      symbolLayer(view, frame?.forced ?? [], "forced"),
      symbolLayer(view, frame?.guessed ?? [], "guess"),
      (event?.takenBack ?? []).map(([cell, symbol]) => [cell, { gone: view.labels[symbol] }]),
      layer(watching.pointed.value?.cells, { highlight: "pointed" }),
      layer([event?.latest], { highlight: "selected" }),
      layer(event?.itemCells, { highlight: event?.isDeadEnd ? "failed" : "seen" }),
      layer([cursor.cell.value], { highlight: "twin" }),
    ];
  }

  controls(): ComponentChildren {
    return <Controls watching={this.watching} onSolve={() => this.solve()} />;
  }

  details(): ComponentChildren {
    return <WatchView watch={this} />;
  }

  keyAction({ key, isCommand }: KeyPress): Action | undefined {
    const { watching } = this;
    if (isCommand) return key === "Enter" ? () => this.solve() : undefined;
    return {
      " ": () => watching.toggle(),
      ",": () => watching.stepBy(-1),
      ".": () => watching.stepBy(1),
    }[key];
  }

  onHover(cell: number | undefined): void {
    this.watching.pointedItem.value =
      cell === undefined ? undefined : cellItem(this.view.peek().puzzle, cell);
  }

  onEscape(): void {
    this.watching.pause();
  }

  takeAlphabet(alphabet: Alphabet): boolean {
    const isExample = this.example.value !== undefined;
    if (isExample) this.exampleAlphabet.value = alphabet;
    return isExample;
  }

  private restoreSearch(): void {
    const { strategy } = this.watching.settings;
    if (this.setAside && strategy.peek() === "learning") strategy.value = this.setAside;
    this.setAside = undefined;
  }
}
