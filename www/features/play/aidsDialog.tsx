import type { JSX } from "preact";
import type { Grid } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { Aids, type AidsNeeds } from "./aids";

export function aidsDialog(needs: AidsNeeds): DialogContent {
  return { title: "Help with this puzzle", dropsFrom: "button.more", body: <List needs={needs} /> };
}

function List({ needs }: { needs: AidsNeeds }): JSX.Element {
  const { board, checking, cursor, navigation } = needs;
  const aids = new Aids(needs);
  const { isComplete, standing } = board.view.value;
  const solution = checking.solution.value;
  const selected = cursor.cells.value;
  const arePrizes =
    selected.length > 0 && selected.every((cell) => board.prizeCells.value.includes(cell));
  const aid = (label: string, enabled: boolean, action: () => void): JSX.Element => (
    <Button enabled={enabled} onClick={() => navigation.go({ to: "game" }, action)}>
      {label}
    </Button>
  );
  const fromSolution = (label: string, action: (solution: Grid) => void): JSX.Element =>
    aid(label, solution !== undefined && !isComplete, () => solution && action(solution));
  return (
    <div class="commands">
      {fromSolution("Check my entries", (known) => aids.checkEntries(known))}
      {fromSolution("Reveal this cell", (known) => aids.reveal(known))}
      {aid("Fill all candidates", !isComplete, () => board.play({ kind: "fillMarks" }))}
      {aid(arePrizes ? "Unmark prize cells" : "Mark prize cells", true, () => aids.togglePrize())}
      {fromSolution("Walk through it", () => navigation.go({ to: "walk" }))}
      {aid("Start again", standing !== "fresh", () => aids.startAgain())}
      {!solution && <p class="aside">The greyed aids need a puzzle with exactly one solution.</p>}
    </div>
  );
}
