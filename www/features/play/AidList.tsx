import type { JSX } from "preact";
import type { Grid } from "../../engine/wasm";
import { Button, IconButton } from "../../ui/Button";
import { MAGNIFIED } from "../../ui/board/zoom";
import { Tool } from "../../ui/Tool";
import { t } from "../../wording";
import { Aids, type AidsNeeds } from "./aids";
import { Bookmark } from "./bookmark";
import { PlacesTool } from "./PlacesTool";

interface Props {
  needs: AidsNeeds;
  /** Whether it lies open in the panel. Otherwise it is under More. */
  isInPanel?: boolean;
}

/** The aids that apply to the game as it stands. Those that come and go are last in their groups. */
export function AidList({ needs, isInPanel = false }: Props): JSX.Element {
  const { board, checking, cursor, navigation } = needs;
  const aids = new Aids(needs);
  const { hasBookmark, isComplete, standing } = board.view.value;
  const [solution, verdict] = [checking.solution.value, checking.verdict.value];
  const isUnsound = verdict === "none" || verdict === "multiple";
  const selected = cursor.cells.value;
  const arePrizes =
    selected.length > 0 && selected.every((cell) => board.prizeCells.value.includes(cell));
  const aid = (label: string, action: () => void): JSX.Element => (
    <Button onClick={() => aids.inGame(action)}>{label}</Button>
  );
  // It keeps its place, greyed, while the clues are being checked.
  const fromSolution = (label: string, action: (solution: Grid) => void): JSX.Element | false =>
    !isComplete &&
    !isUnsound && (
      <Button enabled={solution !== undefined} onClick={() => solution && action(solution)}>
        {label}
      </Button>
    );
  return (
    <div class="aids">
      <Tools needs={needs} isInPanel={isInPanel} />
      {needs.device.isCompact.value && <MagnifierChoice needs={needs} />}
      <div class="aid-column">
        {fromSolution(t("aid-check"), (known) => aids.inGame(() => aids.checkEntries(known)))}
        {!isComplete && aid(t("aid-fill-marks"), () => board.play({ kind: "fillMarks" }))}
        {aid(t(arePrizes ? "aid-remove-prize" : "aid-add-prize"), () => aids.togglePrize())}
        {board.game.isAtStart()
          ? standing !== "fresh" && aid(t("aid-start-from-clues"), () => aids.startFromClues())
          : aid(t("aid-start-again"), () => aids.startAgain())}
      </div>
      <div class="aid-column">
        <Button onClick={() => navigation.openDialog("techniques")}>{t("aid-practise")}</Button>
        {fromSolution(t("aid-survey"), () => navigation.go({ to: "survey" }))}
        {fromSolution(t("aid-walk"), () => navigation.go({ to: "walk" }))}
        {fromSolution(t("aid-reveal"), (known) =>
          isInPanel ? aids.askToReveal(known) : aids.inGame(() => aids.reveal(known)),
        )}
      </div>
      {!isInPanel &&
        hasBookmark &&
        aid(t("aid-back-to-bookmark"), () => new Bookmark(needs).goBack())}
      {!isInPanel && isUnsound && <p class="aside">{t("aids-need-one-solution")}</p>}
    </div>
  );
}

function Tools({ needs, isInPanel }: Props): JSX.Element {
  const { board, brush, navigation, preferences, spotlight, zoom } = needs;
  const aids = new Aids(needs);
  const isOpen = !board.view.value.isComplete;
  const isClockBeside = isInPanel && preferences.get("showsTimer");
  return (
    <div class="aid-tools">
      {isOpen && <PlacesTool spotlight={spotlight} navigation={navigation} />}
      {isOpen && (
        <Tool
          icon="pairs"
          title={t("aid-pairs.title")}
          pressed={spotlight.pairs.value !== undefined}
          onClick={() => aids.inGame(() => spotlight.toggle("pairs"))}
        >
          {t("aid-pairs")}
        </Tool>
      )}
      <Tool
        icon="colours"
        pressed={brush.showsPalette.value}
        onClick={() => aids.inGame(() => brush.togglePalette())}
      >
        {t("aid-colours")}
      </Tool>
      {isOpen && (
        <Tool icon="bookmark" onClick={() => aids.inGame(() => new Bookmark(needs).set())}>
          {t("aid-bookmark")}
        </Tool>
      )}
      {zoom.most > 1 && (
        <Tool icon={zoom.isIn.value ? "minus" : "plus"} onClick={() => aids.toggleZoom()}>
          {t(zoom.isIn.value ? "aid-zoom-out" : "aid-zoom-in")}
        </Tool>
      )}
      {isOpen && !isClockBeside && (
        <Tool icon="pause" onClick={() => navigation.go({ to: "pause" })}>
          {t("aid-pause")}
        </Tool>
      )}
    </div>
  );
}

function MagnifierChoice({ needs }: Props): JSX.Element {
  return (
    <fieldset class="aid-magnifier" aria-label={t("aid-magnifier")}>
      <span aria-hidden="true">{t("aid-magnifier")}</span>
      {MAGNIFIED.map((part) => (
        <IconButton
          key={part}
          icon={part}
          label={t(`aid-magnify-${part}`)}
          pressed={needs.zoom.magnified.value === part}
          onClick={() => new Aids(needs).magnify(part)}
        />
      ))}
    </fieldset>
  );
}
