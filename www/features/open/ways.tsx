import type { ComponentChildren, JSX } from "preact";
import type { Board } from "../../game/board";
import type { Dailies } from "../../game/dailies";
import type { Games } from "../../game/games";
import { nameOf } from "../../game/library/gameName";
import type { Navigation } from "../../game/navigation";
import type { Part } from "../../game/screen";
import type { Device } from "../../platform/device";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { t } from "../../wording";
import type { Opening } from "./opening";

interface Needs {
  board: Board;
  dailies: Dailies;
  device: Device;
  games: Games;
  navigation: Navigation;
  opening: Opening;
}

/** The ways to another puzzle, on a first visit and after a solve. At other times the masthead has them. */
export class WaysIn implements Part {
  constructor(private readonly needs: Needs) {}

  isShown(): boolean {
    const { games, opening } = this.needs;
    return (games.isFirstVisit.value || games.isOver.value) && !opening.current.value?.collection;
  }

  details(): ComponentChildren {
    return this.isShown() && waysIn(this.needs);
  }
}

export function waysIn(needs: Needs): JSX.Element {
  const { navigation, opening } = needs;
  return (
    <fieldset class="ways" aria-label={t("ways-name")}>
      <div>
        {todayButton(needs, <Icon name="calendar" />)}
        <FileButton isCamera onPick={(file) => opening.openFile(file)}>
          <Icon name="camera" />
          {t("command-scan")}
        </FileButton>
        <Button onClick={() => navigation.openDialog("new")}>
          <Icon name="plus" />
          {t("command-new")}
        </Button>
        <Button onClick={() => navigation.openDialog("open")}>
          <Icon name="folder" />
          {t("command-open")}
        </Button>
      </div>
    </fieldset>
  );
}

/** The keys make two buttons of it, so that a double tap on Today does not go on to the calendar. */
export function todayButton({ dailies, navigation }: Needs, icon?: JSX.Element): JSX.Element {
  return dailies.leadsToCalendar.value ? (
    <Button key="calendar" onClick={() => navigation.openDialog("calendar")}>
      {icon}
      {t("command-calendar")}
    </Button>
  ) : (
    <Button key="today" onClick={() => dailies.openToday()}>
      {icon}
      {t("command-today")}
    </Button>
  );
}

/** On a phone, Open is behind the menu. Edit has a shorter way to an empty grid, until it is used. */
export class WayToEmptyGrid implements Part {
  private readonly movesAtFirst: number;

  constructor(private readonly needs: Needs) {
    this.movesAtFirst = needs.board.view.peek().movesMade;
  }

  details(): ComponentChildren {
    const { board, device, games } = this.needs;
    const { isEmpty, movesMade, side } = board.view.value;
    return (
      device.isCompact.value &&
      !isEmpty &&
      movesMade === this.movesAtFirst && (
        <Button class="small" onClick={() => games.openEmpty(side)}>
          {t("ways-empty")}
        </Button>
      )
    );
  }
}

/** A button back to the previous game, since Undo works only within one game. */
export class WayBack implements Part {
  constructor(private readonly needs: Needs) {}

  details(): ComponentChildren {
    const { board, games, opening } = this.needs;
    const previous = games.previous.value;
    return (
      previous &&
      (board.view.value.movesMade === 0 || opening.isUntouched.value) && (
        <Button class="small way-back" onClick={() => games.open(previous)}>
          <span>{t("ways-back", { name: nameOf(previous.about.value.name) })}</span>
        </Button>
      )
    );
  }
}
