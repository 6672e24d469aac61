import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import {
  boxRegions,
  messageOf,
  paintRegions,
  type RegionSketch,
  type Rules,
  sketchRegions,
  withRules,
} from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Drafts } from "../../game/drafts";
import type { Games } from "../../game/games";
import type { Navigation } from "../../game/navigation";

export interface RulesNeeds {
  board: Board;
  drafts: Drafts;
  games: Games;
  navigation: Navigation;
}

interface Choices {
  rules: Rules;
  isJigsaw: boolean;
  /** The regions, exactly as they were typed, pasted or painted. */
  text: string;
}

/** Rules and regions that are being chosen. They stay with their game until used or reset. */
export class RulesDraft {
  readonly changed: Signal<Choices | undefined>;
  readonly choices: ReadonlySignal<Choices> = computed(() => {
    const { puzzle, regions, rules } = this.needs.board.view.value;
    return (
      this.changed.value ?? { rules, isJigsaw: regions !== undefined, text: boxRegions(puzzle) }
    );
  });
  readonly sketch: ReadonlySignal<RegionSketch> = computed(() =>
    sketchRegions(this.choices.value.text, this.needs.board.view.value.side),
  );
  /** With too few or too many names, nobody can tell which cell has which. */
  readonly canPaint: ReadonlySignal<boolean> = computed(
    () => this.sketch.value.names.length === this.needs.board.view.value.cells.length,
  );
  readonly fault: ReadonlySignal<string | undefined> = computed(() => {
    try {
      withRules(this.needs.board.puzzle.value, this.choices.value.rules, this.regions());
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  });

  constructor(readonly needs: RulesNeeds) {
    this.changed = needs.drafts.named(`rules:${needs.board.kept.value.key.value}`);
  }

  choose(changes: Partial<Choices>): void {
    this.changed.value = { ...this.choices.value, ...changes };
  }

  paint(cells: number[], name: string): void {
    if (this.canPaint.value)
      this.choose({ text: paintRegions(this.choices.value.text, cells, name) });
  }

  askToReset(): void {
    this.needs.navigation.ask({
      title: "Discard these changes?",
      detail: "The rules and regions here go back to those of the board.",
      yes: "Discard them",
      no: "Keep them",
      onYes: () => this.reset(),
    });
  }

  use(): void {
    const { games, navigation } = this.needs;
    const [{ rules }, regions] = [this.choices.value, this.regions()];
    navigation.go({ to: "game" }, () => {
      this.reset();
      games.setRules(rules, regions);
    });
  }

  private reset(): void {
    this.changed.value = undefined;
  }

  private regions(): string | undefined {
    const { isJigsaw, text } = this.choices.value;
    return isJigsaw ? text : undefined;
  }
}
