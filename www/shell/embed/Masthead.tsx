import type { JSX } from "preact";
import type { Board } from "../../game/board";

export function Masthead({ board }: { board: Board }): JSX.Element {
  const link = board.game.link(board.view.value.movesMade > 0);
  return (
    <header class="masthead">
      <h1>Hexadoku</h1>
      <a href={`index.html#${link}`} target="_blank" rel="noopener">
        Open in the full page
      </a>
    </header>
  );
}
