import type { JSX } from "preact";
import type { Grid } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { Tool } from "../../ui/Tool";
import { msg, t } from "../../wording";
import { Aids, type AidsNeeds } from "./aids";
import { Bookmark } from "./bookmark";

export function aidsDialog(needs: AidsNeeds): DialogContent {
  return { title: msg("aids-title"), dropsFrom: "button.more", body: <List needs={needs} /> };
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
          {t("aid-colours")}
        </Tool>
        <Tool
          icon="pairs"
          title={t("aid-pairs.title")}
          pressed={spotlight.pairs.value !== undefined}
          onClick={inGame(() => spotlight.toggle("pairs"))}
        >
          {t("aid-pairs")}
        </Tool>
        <Tool icon="bookmark" enabled={!isComplete} onClick={inGame(() => bookmark.set())}>
          {t("aid-bookmark")}
        </Tool>
        <Tool
          icon={zoom.isIn.value ? "minus" : "plus"}
          enabled={zoom.most > 1}
          onClick={() => aids.toggleZoom()}
        >
          {t(zoom.isIn.value ? "aid-zoom-out" : "aid-zoom-in")}
        </Tool>
        <Tool icon="pause" onClick={() => navigation.go({ to: "pause" })}>
          {t("aid-pause")}
        </Tool>
      </div>
      {hasBookmark && aid(t("aid-back-to-bookmark"), true, () => bookmark.goBack())}
      {fromSolution(t("aid-check"), (known) => aids.checkEntries(known))}
      {fromSolution(t("aid-reveal"), (known) => aids.reveal(known))}
      {aid(t("aid-fill-marks"), !isComplete, () => board.play({ kind: "fillMarks" }))}
      {aid(t(arePrizes ? "aid-remove-prize" : "aid-add-prize"), true, () => aids.togglePrize())}
      {fromSolution(t("aid-survey"), () => navigation.go({ to: "survey" }))}
      {fromSolution(t("aid-walk"), () => navigation.go({ to: "walk" }))}
      <Button onClick={() => navigation.openDialog("techniques")}>{t("aid-practise")}</Button>
      {isAtStart && standing !== "fresh"
        ? aid(t("aid-start-from-clues"), true, () => aids.startFromClues())
        : aid(t("aid-start-again"), !isAtStart, () => aids.startAgain())}
      {!solution && <p class="aside">{t("aids-need-one-solution")}</p>}
    </div>
  );
}
