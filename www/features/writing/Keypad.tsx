import type { JSX } from "preact";
import type { Board } from "../../game/board";
import type { Brush } from "../../game/brush";
import type { CagePen } from "../../game/cagePen";
import type { Cursor } from "../../game/cursor";
import { markForModifiers, sharedMarks } from "../../game/marks";
import type { Pen } from "../../game/pen";
import type { Spotlight } from "../../game/spotlight";
import type { Strays } from "../../game/strays";
import type { Tapping } from "../../game/tapping";
import type { Typing } from "../../game/typing";
import type { Clock } from "../../platform/clock";
import type { Device } from "../../platform/device";
import { Button } from "../../ui/Button";
import { symbolsIn } from "../../ui/board/looks";
import { Tool } from "../../ui/Tool";
import { facts, msg, say, t } from "../../wording";
import { useLongPress } from "./useLongPress";

export interface KeypadNeeds {
  board: Board;
  brush: Brush;
  /** A screen without it draws no cages. */
  cagePen: CagePen | undefined;
  clock: Clock;
  cursor: Cursor;
  device: Device;
  pen: Pen;
  spotlight: Spotlight;
  strays: Strays;
  tapping: Tapping;
  typing: Typing;
}

export function Keypad({ needs }: { needs: KeypadNeeds }): JSX.Element {
  const { brush, cagePen, device, pen } = needs;
  return (
    <fieldset
      class="keypad"
      aria-label={t("keypad")}
      data-pencil={pen.isPencil.value}
      data-marking={pen.marking.value}
      data-colour={pen.coloursMarks.value ? brush.colour.value : undefined}
      data-sums={cagePen?.isOn.value}
    >
      <Symbols needs={needs} />
      {cagePen?.isOn.value && <Sums cagePen={cagePen} />}
      {!device.isCompact.value && (
        <div class="tools">
          <Tools needs={needs} />
        </div>
      )}
    </fieldset>
  );
}

function Symbols({ needs }: { needs: KeypadNeeds }): JSX.Element {
  const { board, brush, clock, pen, spotlight } = needs;
  const { labels, left } = board.view.value;
  const isPlay = !pen.writesClues.value;
  const cells = isPlay ? pen.selected.value : [];
  const centres = symbolsIn(sharedMarks(cells, "centre"));
  const corners = symbolsIn(sharedMarks(cells, "corner"));
  const longPress = useLongPress(clock);

  const key = (label: string, symbol: number): JSX.Element => {
    const [isCentre, isCorner] = [centres.includes(symbol), corners.includes(symbol)];
    const about = facts(
      isCentre && msg("keypad-has-mark"),
      isCorner && msg("keypad-has-corner-mark"),
      msg("keypad-left", { count: left[symbol] ?? 0 }),
    );
    const press = ({ altKey, shiftKey }: MouseEvent, usual: () => void): void => {
      const kind = markForModifiers(altKey, shiftKey);
      if (kind) pen.type(symbol, kind);
      else usual();
    };
    return (
      <button
        key={label}
        type="button"
        aria-label={label}
        title={isPlay ? say(about) : undefined}
        data-left={isPlay ? left[symbol] : undefined}
        data-lit={spotlight.symbol.value === symbol}
        data-centre-mark={isCentre || undefined}
        data-corner-mark={isCorner || undefined}
        aria-pressed={
          isPlay && brush.isSymbolFirst.value ? brush.symbol.value === symbol : undefined
        }
        onClick={(event) => press(event, () => pen.pressSymbol(symbol))}
        {...longPress((event) => press(event, () => pen.pressLong(symbol)))}
      >
        {label}
      </button>
    );
  };
  return <div class="symbols">{labels.map(key)}</div>;
}

/** It lies over the symbols, which keep their room, so that no tool moves. */
function Sums({ cagePen }: { cagePen: CagePen }): JSX.Element {
  return (
    <div class="sums">
      {[..."1234567890"].map((digit) => (
        <Button key={digit} onClick={() => cagePen.typeDigit(digit)}>
          {digit}
        </Button>
      ))}
      <Button class="no-sum" onClick={() => cagePen.leaveWithoutSum()}>
        {t("keypad-no-sum")}
      </Button>
    </div>
  );
}

export function Tools({ needs }: { needs: KeypadNeeds }): JSX.Element {
  const { cagePen, pen, typing } = needs;
  const caging = cagePen?.isOn.value ? cagePen : undefined;
  return (
    <>
      {pen.writesClues.value ? (
        <>
          {cagePen?.isOffered.value && (
            <Tool
              icon="cage"
              title={t("tool-cages-title")}
              pressed={cagePen.isOn.value}
              onClick={() => cagePen.toggle()}
            >
              {t("cages")}
            </Tool>
          )}
          <Tool icon="skip" onClick={() => (caging ? caging.moveOn() : typing.press("."))}>
            {t("tool-skip")}
          </Tool>
        </>
      ) : (
        <>
          <Tool
            icon="pencil"
            title={t("tool-marks.title")}
            pressed={pen.marking.value === "centre"}
            onClick={() => pen.togglePencil("centre")}
          >
            {t("tool-marks")}
          </Tool>
          <Tool
            icon="cornerMark"
            title={t("tool-corner.title")}
            pressed={pen.marking.value === "corner"}
            onClick={() => pen.togglePencil("corner")}
          >
            {t("tool-corner")}
          </Tool>
        </>
      )}
      <Tool icon="erase" onClick={() => (caging ? caging.erase() : typing.press("Backspace"))}>
        {t("tool-delete")}
      </Tool>
    </>
  );
}
