import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Cursor } from "../../game/cursor";
import type { Drafts } from "../../game/drafts";
import type { Navigation } from "../../game/navigation";
import { PreferenceBox } from "../../game/PreferenceBox";
import type { Preferences } from "../../game/preferences";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import type { Device } from "../../platform/device";
import { Button } from "../../ui/Button";
import type { Message } from "../../ui/message";
import { EMPTY_GRID, rulesSentence } from "./text";

interface Needs {
  board: Board;
  cursor: Cursor;
  device: Device;
  drafts: Drafts;
  navigation: Navigation;
  preferences: Preferences;
}

/** Advice on typing clues. */
export class Editing implements Part {
  constructor(
    private readonly needs: Needs,
    scope: Scope,
  ) {
    const { board, cursor, drafts } = needs;
    // Phones reload a tab at will, and typing a puzzle takes long.
    const place = drafts.named<number>(`place:${board.kept.value.key.value}`);
    const start = place.value ?? (board.view.value.clueCount === 0 ? 0 : undefined);
    if (cursor.cell.value === undefined && start !== undefined) cursor.select(start);
    scope.effect(() => {
      place.value = cursor.cell.value;
    });
  }

  status(): Message | undefined {
    return this.needs.board.view.value.clueCount === 0 ? EMPTY_GRID : undefined;
  }

  details(): ComponentChildren {
    const { board, navigation, preferences } = this.needs;
    return (
      <div class="advice">
        {this.isPressing() && this.alphabets()}
        <p>
          Type the clues, or paste a puzzle. <kbd>Space</kbd> or <kbd>.</kbd> skips a cell, and{" "}
          <kbd>Enter</kbd> the rest of a row. Then choose Play.
        </p>
        <PreferenceBox preferences={preferences} name="runsOn" label="Move on after each clue" />
        <p class="aside">
          {rulesSentence(board.view.value)}
          <Button class="small" onClick={() => navigation.openDialog("rules")}>
            Change the rules
          </Button>
        </p>
      </div>
    );
  }

  /** A small screen keeps the list of alphabets in its menu, so an empty grid offers them here. */
  isPressing(): boolean {
    const { board, cursor, device } = this.needs;
    return device.isCompact.value && board.view.value.clueCount === 0 && cursor.cell.value === 0;
  }

  private alphabets(): ComponentChildren {
    const { board, navigation } = this.needs;
    const { alphabet, alphabets } = board.view.value;
    return (
      <fieldset class="choices">
        <legend>Your puzzle’s symbols</legend>
        {alphabets.map((each) => (
          <Button
            key={each}
            class="small"
            pressed={each === alphabet}
            onClick={() => navigation.chooseAlphabet(each)}
          >
            {each}
          </Button>
        ))}
      </fieldset>
    );
  }
}
