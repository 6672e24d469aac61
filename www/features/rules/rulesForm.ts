import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import {
  boxRegions,
  type Mix,
  type Move,
  paintRegions,
  type RegionSketch,
  readRegions,
  sketchRegions,
} from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { CagePen } from "../../game/cagePen";
import type { Drafts } from "../../game/drafts";
import type { Games } from "../../game/games";
import type { Navigation, Route } from "../../game/navigation";
import { variantMove } from "../../game/rules";
import { question } from "../../ui/status";
import { type Value, wordingOf } from "../../wording";

export interface RulesNeeds {
  board: Board;
  cagePen: CagePen;
  drafts: Drafts;
  games: Games;
  navigation: Navigation;
  /** The picture that the puzzle is being compared with, if it is. */
  picture?: ComponentChildren;
}

interface Choices extends Mix {
  keepsLimits: boolean;
  /** The regions, exactly as they were typed, pasted or painted. */
  text: string;
}

type Changes = Partial<Omit<Choices, "boxes"> & { boxes: Mix["boxes"] | null }>;

/** Rules and regions that are being chosen. They stay with their game until used or reset. */
export class RulesForm {
  /**
   * Only the fields that were changed. The rest follow the board, which may gain a cage meanwhile.
   */
  readonly changed: Signal<Changes | undefined>;
  readonly choices: ReadonlySignal<Choices> = computed(() => {
    const { board, cagePen } = this.needs;
    const { mix, puzzle } = board.view.value;
    const isKiller = cagePen.isOffered.value;
    const all = {
      ...mix,
      isKiller,
      keepsLimits: true,
      text: boxRegions(puzzle),
      ...this.changed.value,
    };
    return { ...all, boxes: all.boxes ?? undefined };
  });
  readonly sketch: ReadonlySignal<RegionSketch> = computed(() =>
    sketchRegions(this.choices.value.text, this.needs.board.view.value.side),
  );
  /** With too few or too many names, nobody can tell which cell has which. */
  readonly canPaint: ReadonlySignal<boolean> = computed(
    () => this.sketch.value.names.length === this.needs.board.view.value.cells.length,
  );
  readonly fault: ReadonlySignal<Value | undefined> = computed(() => {
    try {
      return this.needs.board.faultIn(this.move());
    } catch (error) {
      return wordingOf(error);
    }
  });

  constructor(readonly needs: RulesNeeds) {
    this.changed = needs.drafts.named(`rules:${needs.board.kept.value.key.value}`);
  }

  choose(changes: Partial<Choices>): void {
    // JSON would leave out a choice of the usual boxes if it were undefined.
    const boxes = "boxes" in changes ? { boxes: changes.boxes ?? null } : {};
    this.changed.value = { ...this.changed.value, ...changes, ...boxes };
  }

  paint(cells: number[], name: string): void {
    if (this.canPaint.value)
      this.choose({ text: paintRegions(this.choices.value.text, cells, name) });
  }

  askToReset(): void {
    this.needs.navigation.ask({ ...question("rules-dialog-discard"), onYes: () => this.reset() });
  }

  /** Goes on to `next`, or else back to the board. */
  use(next?: Route): void {
    const { cagePen, games, navigation, picture } = this.needs;
    const [{ isKiller }, move] = [this.choices.value, this.move()];
    const beginsCages = isKiller && !cagePen.isOffered.value;
    const back = { to: picture ? "compare" : "game" } as const;
    navigation.go(beginsCages ? { to: "game", mode: "edit" } : back, () => {
      this.reset();
      games.changeRules(move);
      if (next) navigation.go(next);
      if (beginsCages || !isKiller) cagePen.set(beginsCages || undefined);
    });
  }

  private reset(): void {
    this.changed.value = undefined;
  }

  /** It throws if the regions are unsound. */
  private move(): Move {
    const choices = this.choices.value;
    const regions = choices.isJigsaw ? readRegions(choices.text) : undefined;
    return variantMove(this.needs.board.game, choices, regions, choices.keepsLimits);
  }
}
