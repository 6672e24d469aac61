import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Cursor } from "../../game/cursor";
import type { Navigation } from "../../game/navigation";
import { PreferenceBox } from "../../game/PreferenceBox";
import type { Preferences } from "../../game/preferences";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import type { Message } from "../../ui/message";
import { EMPTY_GRID, rulesSentence } from "./text";

interface Needs {
  board: Board;
  cursor: Cursor;
  navigation: Navigation;
  preferences: Preferences;
}

/** Advice on typing clues. */
export class Editing implements Part {
  constructor(private readonly needs: Needs) {
    const { board, cursor } = needs;
    if (board.view.value.clueCount === 0 && cursor.cell.value === undefined) cursor.select(0);
  }

  status(): Message | undefined {
    return this.needs.board.view.value.clueCount === 0 ? EMPTY_GRID : undefined;
  }

  details(): ComponentChildren {
    const { board, navigation, preferences } = this.needs;
    return (
      <div class="advice">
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
}
