import type { JSX } from "preact";
import { useApp } from "../state/app";
import { counted } from "../state/wording";

/** What the page can do for a player. On a phone these are in the menu. */
export function Assists(): JSX.Element {
  const app = useApp();
  const { assisting, board, checking, cursor, hinting } = app;
  const { cells, isComplete, movesMade } = board.view.value;
  const isOpen = checking.solution.value !== undefined && !isComplete;
  const hasSlipped = assisting.knownMistakes.value.length + hinting.mistakes.value.length > 0;
  const selected = cursor.cells.value;
  const arePrizes = selected.length > 0 && selected.every((cell) => cells[cell]?.isPrize);
  const assist = (label: string, enabled: boolean, action: () => void): JSX.Element => (
    <button
      type="button"
      class="small"
      aria-disabled={!enabled}
      onClick={() => {
        if (!enabled) return;
        app.dialog.value = undefined;
        action();
      }}
    >
      {label}
    </button>
  );
  return (
    // The focus stays on the board, so that typing can go on.
    <fieldset
      class="assists"
      aria-label="Help with this puzzle"
      onMouseDown={(event) => event.preventDefault()}
    >
      {hasSlipped && (
        <div>{assist("Go back to before my first mistake", true, () => assisting.goBack())}</div>
      )}
      {assist("Check my entries", isOpen, () => assisting.checkEntries())}
      {assist("Reveal this cell", isOpen, () => assisting.reveal())}
      {assist("Fill all candidates", !isComplete, () => board.play({ kind: "fillMarks" }))}
      {assist(arePrizes ? "Unmark prize cells" : "Mark prize cells", true, () =>
        assisting.togglePrize(),
      )}
      {assist("Walk through it", isOpen, () => app.walk())}
      {assist("Start again", movesMade > 0, () => board.play(board.game.wayToStart()))}
      <PrizeCode />
    </fieldset>
  );
}

function PrizeCode(): JSX.Element | null {
  const { assisting, checking } = useApp();
  const count = assisting.prizeCells.value.length;
  if (count === 0 || !checking.solution.value) return null;
  const code = assisting.code.value;
  return (
    <p class="aside">
      <span aria-live="polite">
        {code ? (
          <>
            The code is <b class="code">{code}</b>
          </>
        ) : (
          counted(count, "prize cell")
        )}
      </span>
      <button
        type="button"
        class="small"
        onClick={() => {
          assisting.showsCode.value = !code;
        }}
      >
        {code ? "Hide the code" : "Show the code"}
      </button>
    </p>
  );
}
