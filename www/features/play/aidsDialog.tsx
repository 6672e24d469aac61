import type { JSX } from "preact";
import type { Grid } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { Tool } from "../../ui/Tool";
import { Aids, type AidsNeeds } from "./aids";
import { Bookmark } from "./bookmark";

export function aidsDialog(needs: AidsNeeds): DialogContent {
  return { title: "Help with this puzzle", dropsFrom: "button.more", body: <List needs={needs} /> };
}

function List({ needs }: { needs: AidsNeeds }): JSX.Element {
  const { board, brush, checking, cursor, navigation, spotlight, zoom } = needs;
  const aids = new Aids(needs);
  const bookmark = new Bookmark(needs);
  const { hasBookmark, isComplete, standing } = board.view.value;
  const isAtStart = board.game.isAtStart();
  const solution = checking.solution.value;
  const selected = cursor.cells.value;
  const arePrizes =
    selected.length > 0 && selected.every((cell) => board.prizeCells.value.includes(cell));
  const inGame = (action: () => void) => () => navigation.go({ to: "game" }, action);
  const aid = (label: string, enabled: boolean, action: () => void): JSX.Element => (
    <Button enabled={enabled} onClick={inGame(action)}>
      {label}
    </Button>
  );
  const fromSolution = (label: string, action: (solution: Grid) => void): JSX.Element =>
    aid(label, solution !== undefined && !isComplete, () => solution && action(solution));
  return (
    <div class="commands">
      <div class="tool-row">
        <Tool
          icon="colours"
          pressed={brush.showsPalette.value}
          onClick={inGame(() => brush.togglePalette())}
        >
          Colours
        </Tool>
        <Tool
          icon="pairs"
          title="Cells with two candidates ( : )"
          pressed={spotlight.pairs.value !== undefined}
          onClick={inGame(() => spotlight.toggle("pairs"))}
        >
          Pairs
        </Tool>
        <Tool icon="bookmark" enabled={!isComplete} onClick={inGame(() => bookmark.set())}>
          Bookmark
        </Tool>
        <Tool
          icon={zoom.isIn.value ? "minus" : "plus"}
          enabled={zoom.most > 1}
          onClick={() => aids.toggleZoom()}
        >
          {zoom.isIn.value ? "Zoom out" : "Zoom in"}
        </Tool>
        <Tool icon="pause" onClick={() => navigation.go({ to: "pause" })}>
          Pause
        </Tool>
      </div>
      {hasBookmark && aid("Back to the bookmark", true, () => bookmark.goBack())}
      {fromSolution("Check my entries", (known) => aids.checkEntries(known))}
      {fromSolution("Reveal this cell", (known) => aids.reveal(known))}
      {aid("Fill all candidates", !isComplete, () => board.play({ kind: "fillMarks" }))}
      {aid(arePrizes ? "Remove prize cells" : "Add prize cells", true, () => aids.togglePrize())}
      {fromSolution("What else is there?", () => navigation.go({ to: "survey" }))}
      {fromSolution("Walk through it", () => navigation.go({ to: "walk" }))}
      <Button onClick={() => navigation.openDialog("techniques")}>Practise a technique</Button>
      {isAtStart && standing !== "fresh"
        ? aid("Start from the clues", true, () => aids.startFromClues())
        : aid("Start again", !isAtStart, () => aids.startAgain())}
      {!solution && <p class="aside">The greyed aids need a puzzle with exactly one solution.</p>}
    </div>
  );
}
