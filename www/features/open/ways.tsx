import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Games } from "../../game/games";
import { nameOf } from "../../game/library/gameName";
import type { Navigation } from "../../game/navigation";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { say } from "../../wording";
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
        <section class="ways" aria-label="Another puzzle">
          <h2>Another puzzle</h2>
          <FileButton onPick={(file) => opening.openFile(file)}>Photo or file</FileButton>
          <Button onClick={() => navigation.openDialog("open")}>Open or paste one</Button>
          <Button onClick={() => games.openEmpty(side)}>Type one in</Button>
          <Button onClick={() => navigation.openDialog("new")}>Make a new one</Button>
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
          <span>Back to “{say(nameOf(previous.about.value.name))}”</span>
        </Button>
      )
    );
  }
}
