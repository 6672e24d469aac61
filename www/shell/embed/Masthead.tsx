import type { JSX } from "preact";
import type { Board } from "../../game/board";
import type { Library } from "../../game/library/library";

export function Masthead({ board, library }: { board: Board; library: Library }): JSX.Element {
  const { cameWithProgress, movesMade } = board.view.value;
  const hasMoved = movesMade > 0;
  return (
    <header class="masthead">
      <h1>Hexadoku</h1>
      <span class="caution" aria-live="polite">
        {hasMoved && library.trouble.value && "Not saved"}
      </span>
      <a
        href={`index.html#${board.game.link(hasMoved || cameWithProgress)}`}
        target="_blank"
        rel="noopener"
      >
        Open in the full page
      </a>
    </header>
  );
}
