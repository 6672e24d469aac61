import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Games } from "../../game/games";
import { nameOf } from "../../game/library/gameName";
import type { Navigation } from "../../game/navigation";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { t } from "../../wording";
import type { Opening } from "./opening";

interface Needs {
  board: Board;
  games: Games;
  navigation: Navigation;
  opening: Opening;
}

/** The ways to another puzzle, while the player is not busy with this one. */
export class WaysIn implements Part {
  constructor(private readonly needs: Needs) {}

  details(): ComponentChildren {
    const { board, games, navigation, opening } = this.needs;
    const { side, standing } = board.view.value;
    return (
      standing !== "underWay" &&
      !opening.current.value?.collection && (
        <section class="ways" aria-label={t("ways-heading")}>
          <h2>{t("ways-heading")}</h2>
          <FileButton onPick={(file) => opening.openFile(file)}>{t("open-file")}</FileButton>
          <Button onClick={() => navigation.openDialog("open")}>{t("ways-open")}</Button>
          <Button onClick={() => games.openEmpty(side)}>{t("ways-type")}</Button>
          <Button onClick={() => navigation.openDialog("new")}>{t("ways-make")}</Button>
        </section>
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
