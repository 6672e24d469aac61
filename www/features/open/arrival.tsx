import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Navigation } from "../../game/navigation";
import { isClassic } from "../../game/rules";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { sentences } from "../../ui/format";
import { CollectionView } from "./CollectionView";
import type { Opening } from "./opening";
import { isPuzzle } from "./places";
import * as text from "./text";

interface Needs {
  board: Board;
  navigation: Navigation;
  opening: Opening;
}

/** Where the board's puzzle came from: the list of its file, and how its text was understood. */
export class Arrival implements Part {
  constructor(private readonly needs: Needs) {}

  details(): ComponentChildren {
    const { board, navigation, opening } = this.needs;
    const opened = opening.current.value;
    if (!opened) return undefined;
    const { collection, index, passedOver, places, source } = opened;
    const view = board.view.value;
    const { puzzle: grid, standing } = view;
    const puzzle = places[index];
    if (!isPuzzle(puzzle)) return undefined;
    // A reload opens the link again. In mid-game, do not announce that as a newly read puzzle.
    const isResumed = puzzle.progress === undefined && standing !== "fresh";
    const isNews = opening.isUntouched.value && !(isResumed && source.origin === "link");
    const isAsRead = puzzle.grid === grid && isNews && source.text !== "";
    // A link's text is only its clues, so reading that again would lose the rest.
    const isAllText =
      source.origin !== "link" || (puzzle.progress === undefined && isClassic(view));
    // A killer has only one alphabet.
    const canChange = isAllText && !view.mix.isKiller;
    const passed = passedOver?.count ?? 0;
    return (
      (collection || isAsRead) && (
        <>
          {collection && <CollectionView collection={collection} opening={opening} />}
          {isAsRead && (
            <p class="aside">
              {sentences(text.readAs(puzzle, view), puzzle.note, isResumed && text.RESUMED)}
              {canChange && (
                <Button class="small" onClick={() => navigation.go({ to: "mend", source })}>
                  Change
                </Button>
              )}
            </p>
          )}
          {passed > 0 && (
            <p class="aside">
              {text.passedOver(passed)}
              <Button class="small" onClick={() => navigation.openDialog("passedOver")}>
                Show
              </Button>
            </p>
          )}
        </>
      )
    );
  }

  onEscape(): void {
    this.needs.opening.current.value?.collection?.stop();
  }
}
