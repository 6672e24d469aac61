import type { ComponentChildren } from "preact";
import type { GameView, ReadPuzzle } from "../../engine/wasm";
import type { Board } from "../../game/board";
import { givensOf } from "../../game/names";
import type { Navigation } from "../../game/navigation";
import { isClassic } from "../../game/rules";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { msg, say, sentences, t, type Value } from "../../wording";
import { CollectionView } from "./CollectionView";
import type { Opening } from "./opening";
import { isPuzzle } from "./places";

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
    const isAsRead = puzzle.grid === grid && isNews && source.text !== "" && !puzzle.handover;
    // A link's text is only its clues, so reading that again would lose the rest.
    const isAllText =
      source.origin !== "link" || (puzzle.progress === undefined && isClassic(view));
    const canChange = isAllText && !view.isNumeric;
    const passed = passedOver?.count ?? 0;
    return (
      (collection || isAsRead) && (
        <>
          {collection && <CollectionView collection={collection} opening={opening} />}
          {isAsRead && (
            <p class="aside">
              {say(sentences(readAs(puzzle, view), puzzle.note, isResumed && msg("open-resumed")))}
              {canChange && (
                <Button class="small" onClick={() => navigation.go({ to: "mend", source })}>
                  {t("open-change")}
                </Button>
              )}
            </p>
          )}
          {passed > 0 && (
            <p class="aside">
              {t("skipped-count", { count: passed })}
              <Button class="small" onClick={() => navigation.openDialog("passedOver")}>
                {t("skipped-show")}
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

function readAs({ side, alphabet, assumed, blank, progress }: ReadPuzzle, view: GameView): Value {
  if (view.mix.isKiller || view.limitCount > 0 || view.mix.figures)
    return msg("open-read-givens", { side, givens: givensOf(view) });
  if (progress !== undefined) return msg("open-read-position", { side, alphabet });
  const how = blank
    ? msg("open-read-with-blank", { side, alphabet, blank })
    : msg(blank === undefined ? "open-read-full" : "open-read-with-gaps", { side, alphabet });
  return sentences(how, assumed && msg("open-other-alphabets"));
}
