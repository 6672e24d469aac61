import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { emptyGrid, Game, type GameView } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Drafts } from "../../game/drafts";
import type { Navigation } from "../../game/navigation";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { KeyPress } from "../../ui/keyPress";
import { detailed, type Status } from "../../ui/status";
import { t } from "../../wording";

export const PAUSE_KEYS = ["F8", "Pause"];

interface Needs {
  board: Board;
  drafts: Drafts;
  navigation: Navigation;
}

/** The key of the game that is paused, so that a reload leaves it so. */
export function pausedGame(drafts: Drafts): Signal<string | undefined> {
  return drafts.named("paused");
}

/** The pause. Under its cover is an empty grid, so that a screen reader sees no more than the eye. */
export class Paused implements Part {
  readonly view: ReadonlySignal<GameView> = computed(() => {
    const { alphabet, alphabets, side } = this.needs.board.view.value;
    return { ...new Game(emptyGrid(side), alphabet).view(), alphabets };
  });

  constructor(
    private readonly needs: Needs,
    scope: Scope,
  ) {
    const paused = pausedGame(needs.drafts);
    paused.value = needs.board.kept.value.key.value;
    scope.onEnd(() => {
      paused.value = undefined;
    });
  }

  status(): Status {
    return detailed("plain", "paused");
  }

  overlay(): ComponentChildren {
    return (
      <Button class="cover" label={t("paused-show-board")} onClick={() => this.onEscape()}>
        <Icon name="pause" />
      </Button>
    );
  }

  controls(): ComponentChildren {
    return (
      <Button class="main primary" onClick={() => this.onEscape()}>
        {t("paused-resume")}
      </Button>
    );
  }

  keyAction({ key }: KeyPress): Action | undefined {
    return [...PAUSE_KEYS, " ", "Enter"].includes(key) ? () => this.onEscape() : undefined;
  }

  onEscape(): void {
    this.needs.navigation.go({ to: "game" });
  }
}
