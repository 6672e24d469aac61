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
import { CLASSIC, isClassic, kindOf } from "../../game/rules";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import type { Device } from "../../platform/device";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { detailed, type Status } from "../../ui/status";
import { Words } from "../../ui/Words";
import { msg, t } from "../../wording";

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
    return this.needs.board.view.value.isEmpty ? detailed("plain", "edit-empty") : undefined;
  }

  details(): ComponentChildren {
    const { board, cagePen, navigation } = this.needs;
    return (
      <div class="advice">
        {this.isPressing() && this.alphabets()}
        {board.view.value.isEmpty && isClassic(board.view.value) && this.sizes()}
        {cagePen.isOn.value ? this.aboutCages() : this.aboutClues()}
        <p class="aside">
          {this.aboutRules()}
          <Button class="small" onClick={() => navigation.openDialog("rules")}>
            {t("edit-change-rules")}
          </Button>
        </p>
        {board.view.value.mix.figures && (
          <Button class="small" onClick={() => navigation.go({ to: "draw" })}>
            {t("draw-open")}
          </Button>
        )}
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
          <Words of={msg("edit-about-clues")} />
        </p>
        <PreferenceBox preferences={preferences} name="runsOn" label={t("edit-runs-on")} />
        {cursor.cells.value.length > 1 && (
          <Button class="small" onClick={() => cagePen.set(true)}>
            {t("edit-make-cage")}
          </Button>
        )}
      </>
    );
  }

  private aboutCages(): ComponentChildren {
    const isCompact = this.needs.device.isCompact.value;
    return (
      <p>
        <Words of={msg(isCompact ? "edit-about-cages-by-touch" : "edit-about-cages-by-keys")} />
      </p>
    );
  }

  private aboutRules(): string {
    const { board, cagePen } = this.needs;
    const view = board.view.value;
    const kind = kindOf({ ...view.mix, isKiller: view.mix.isKiller || cagePen.isOn.value });
    if (kind) return t("kind-reminder", { kind });
    return t(isClassic(view) ? "edit-rules-classic" : "edit-rules-other");
  }

  private sizes(): ComponentChildren {
    const { board, cagePen, games } = this.needs;
    const isDrawing = cagePen.isOn.value;
    return (
      <Select
        label={t("edit-size")}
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
        <legend>{t("edit-alphabets")}</legend>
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
