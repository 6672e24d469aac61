import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Navigation } from "../../game/navigation";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { CollectionView } from "./CollectionView";
import type { Opening } from "./opening";
import { readAs } from "./text";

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
    const { collection, index, puzzles, source } = opened;
    const { puzzle: grid, standing } = board.view.value;
    const puzzle = puzzles[index];
    const isAsRead = puzzle?.grid === grid && standing === "fresh" && source.text !== "";
    return (
      (collection || isAsRead) && (
        <>
          {collection && <CollectionView collection={collection} opening={opening} />}
          {isAsRead && (
            <p class="aside">
              {readAs(puzzle)}
              <Button class="small" onClick={() => navigation.go({ to: "mend", source })}>
                Change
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
