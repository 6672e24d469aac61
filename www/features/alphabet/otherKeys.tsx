import { batch, computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Alphabet, type Game, symbolLabels } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Navigation, Route } from "../../game/navigation";
import type { Part } from "../../game/screen";
import type { Stray, Strays } from "../../game/strays";
import type { Typing } from "../../game/typing";
import { Button } from "../../ui/Button";
import { hasWideLabels } from "../../ui/board/looks";
import { detailed, type Question, question, type Status } from "../../ui/status";
import { abridged, type Message, msg, t } from "../../wording";

interface Needs {
  board: Board;
  navigation: Navigation;
  strays: Strays;
  typing: Typing;
}

function isWide(alphabet: Alphabet): boolean {
  return hasWideLabels(symbolLabels(alphabet));
}

/** Reports typed keys that are not in the alphabet, and offers the alphabets that have them. */
export class OtherKeys implements Part {
  /** The refused key, or else the distinct strays. Zeros count only if there is no other stray. */
  private readonly keys = computed(() => {
    const { strays, typing } = this.needs;
    const refused = typing.refusedKey.value;
    const typed = strays.shown.value.length > 0 ? strays.shown.value : strays.all.value;
    return refused ? [refused] : [...new Set(typed.map(({ key }) => key))];
  });
  private readonly havingKeys = computed(() =>
    this.needs.board.view.value.alphabets.filter((alphabet) => {
      const labels = symbolLabels(alphabet);
      return this.keys.value.length > 0 && this.keys.value.every((key) => labels.includes(key));
    }),
  );
  /** The alphabets in which all that was typed can stay as it was typed. */
  private readonly retypings = computed(() => {
    const { strays, typing } = this.needs;
    if (strays.all.value.length === 0 || typing.refusedKey.value) return [];
    return this.havingKeys.value.filter((alphabet) =>
      isWide(alphabet) ? typing.canReplay() : this.canRetype(alphabet, strays.all.value),
    );
  });
  /** The alphabets that a puzzle from elsewhere could be shown in. Its labels would change. */
  private readonly relabellings = computed(() => {
    const { board, strays, typing } = this.needs;
    const isOffered =
      typing.refusedKey.value !== undefined ||
      (strays.shown.value.length > 0 && !this.canRetype(board.alphabet.value, []));
    return isOffered ? this.havingKeys.value : [];
  });

  constructor(private readonly needs: Needs) {}

  status(): Status | undefined {
    const { board, strays, typing } = this.needs;
    const alphabet = board.alphabet.value;
    const canRetype = this.retypings.value.length > 0;
    const lacking = (detail: Message): Status => ({
      tone: "warning",
      headline: msg("alphabet-lacks", { keys: abridged(this.keys.value), alphabet }),
      detail,
    });
    if (typing.refusedKey.value) return lacking(msg("alphabet-nothing-written"));
    if (strays.shown.value.length > 0)
      return lacking(msg(canRetype ? "alphabet-choose-other" : "alphabet-delete-strays"));
    return canRetype ? detailed("warning", "alphabet-zero", { alphabet }) : undefined;
  }

  details(): ComponentChildren {
    const offer = (
      alphabet: Alphabet,
      id: "alphabet-use" | "alphabet-show-in",
    ): ComponentChildren => (
      <Button
        key={alphabet}
        class="small"
        onClick={() => this.needs.navigation.chooseAlphabet(alphabet)}
      >
        {t(id, { alphabet })}
      </Button>
    );
    return (
      this.isPressing() && (
        <div class="choices">
          {this.retypings.value.map((each) => offer(each, "alphabet-use"))}
          {this.relabellings.value.map((each) => offer(each, "alphabet-show-in"))}
        </div>
      )
    );
  }

  isPressing(): boolean {
    return this.retypings.value.length + this.relabellings.value.length > 0;
  }

  takeAlphabet(alphabet: Alphabet): boolean {
    const { board, strays, typing } = this.needs;
    const canRetype = this.retypings.value.includes(alphabet);
    batch(() => {
      if (canRetype && isWide(alphabet)) return typing.replay(alphabet);
      const retyped = canRetype && this.retyped(alphabet, strays.all.value);
      if (!retyped) return this.relabel(alphabet);
      board.replace(retyped);
      strays.clear();
    });
    return true;
  }

  /**
   * Strays are kept with their game, so it asks only before Play, Solve or Hint would drop them.
   */
  objection(route: Route): Question | undefined {
    const { board, strays } = this.needs;
    const usesPuzzle =
      route.to === "game" ? route.mode === "play" : route.to === "solve" || route.to === "hint";
    const count = (this.retypings.value.length > 0 ? strays.all : strays.shown).value.length;
    if (!usesPuzzle || count === 0) return undefined;
    const asked = question("alphabet-leave-out", { count, alphabet: board.alphabet.value });
    return { ...asked, onYes: () => strays.clear() };
  }

  /** The clues get new labels, and the strays that the alphabet has become clues. */
  private relabel(alphabet: Alphabet): void {
    const { board, strays } = this.needs;
    board.setAlphabet(alphabet);
    for (const { cell, key } of strays.shown.value) {
      const symbol = board.view.value.labels.indexOf(key);
      if (symbol < 0) continue;
      board.play({ kind: "setClues", cells: [cell], symbol });
      strays.remove([cell]);
    }
  }

  private retyped(alphabet: Alphabet, strays: Stray[]): Game | undefined {
    return this.needs.board.game.retyped(
      alphabet,
      strays.map(({ cell, key }) => [cell, key]),
    );
  }

  private canRetype(alphabet: Alphabet, strays: Stray[]): boolean {
    const game = this.retyped(alphabet, strays);
    game?.free();
    return game !== undefined;
  }
}
