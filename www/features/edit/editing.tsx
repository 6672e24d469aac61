import type { ComponentChildren } from "preact";
import { allSides } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { CagePen } from "../../game/cagePen";
import type { Cursor } from "../../game/cursor";
import type { Drafts } from "../../game/drafts";
import type { Games } from "../../game/games";
import type { Navigation } from "../../game/navigation";
import { PreferenceBox } from "../../game/PreferenceBox";
import type { Preferences } from "../../game/preferences";
import { CLASSIC, isClassic } from "../../game/rules";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import type { Device } from "../../platform/device";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import type { Status } from "../../ui/status";
import { EMPTY_GRID, rulesSentence } from "./text";

interface Needs {
  board: Board;
  cagePen: CagePen;
  cursor: Cursor;
  device: Device;
  drafts: Drafts;
  games: Games;
  navigation: Navigation;
  preferences: Preferences;
}

/** Advice on typing clues and cages. */
export class Editing implements Part {
  constructor(
    private readonly needs: Needs,
    scope: Scope,
  ) {
    const { board, cursor, drafts } = needs;
    // The cursor is kept as a draft, because a phone may reload the tab while a puzzle is being
    // typed.
    const place = drafts.named<number>(`place:${board.kept.value.key.value}`);
    const start = place.value ?? (board.view.value.isEmpty ? 0 : undefined);
    if (cursor.cell.value === undefined && start !== undefined) cursor.select(start);
    scope.effect(() => {
      place.value = cursor.cell.value;
    });
    // In Play, the next symbol would go into every cell of the latest cage.
    scope.onEnd(() => cursor.collapse());
  }

  status(): Status | undefined {
    return this.needs.board.view.value.isEmpty ? EMPTY_GRID : undefined;
  }

  details(): ComponentChildren {
    const { board, cagePen, navigation } = this.needs;
    return (
      <div class="advice">
        {this.isPressing() && this.alphabets()}
        {board.view.value.isEmpty && isClassic(board.view.value) && this.sizes()}
        {cagePen.isOn.value ? this.aboutCages() : this.aboutClues()}
        <p class="aside">
          {rulesSentence(board.view.value, cagePen.isOn.value)}
          <Button class="small" onClick={() => navigation.openDialog("rules")}>
            Change the rules
          </Button>
        </p>
      </div>
    );
  }

  /** A small screen keeps the list of alphabets in its menu, so an empty grid offers them here. */
  isPressing(): boolean {
    const { board, cagePen, cursor, device } = this.needs;
    const isAtStart = board.view.value.isEmpty && cursor.cell.value === 0;
    return device.isCompact.value && isAtStart && !cagePen.isOffered.value;
  }

  private aboutClues(): ComponentChildren {
    const { cagePen, cursor, preferences } = this.needs;
    return (
      <>
        <p>
          Type the clues, or paste a puzzle. <kbd>Space</kbd> or <kbd>.</kbd> skips a cell, and{" "}
          <kbd>Enter</kbd> the rest of a row. Then choose Play.
        </p>
        <PreferenceBox preferences={preferences} name="runsOn" label="Move on after each clue" />
        {cursor.cells.value.length > 1 && (
          <Button class="small" onClick={() => cagePen.set(true)}>
            Make these cells a cage
          </Button>
        )}
      </>
    );
  }

  private aboutCages(): ComponentChildren {
    if (this.needs.device.isCompact.value)
      return <p>Tap a cage to change its sum or delete it. Turn Cages off to type clues.</p>;
    return (
      <p>
        <kbd>Shift</kbd> and the arrows select too, <kbd>0</kbd> stands for no sum, and{" "}
        <kbd>Enter</kbd> goes to the next cell without a cage. Turn Cages off to type clues.
      </p>
    );
  }

  private sizes(): ComponentChildren {
    const { board, cagePen, games } = this.needs;
    const isDrawing = cagePen.isOn.value;
    return (
      <Select
        label="Cells"
        options={allSides()}
        nameOf={(side) => `${side}×${side}`}
        value={board.view.value.side}
        onChange={(side) => games.openEmpty(side, CLASSIC, () => isDrawing && cagePen.set(true))}
      />
    );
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
