import type { JSX } from "preact";
import type { Board } from "../../game/board";
import type { Brush } from "../../game/brush";
import type { CagePen } from "../../game/cagePen";
import type { Cursor } from "../../game/cursor";
import type { Pen } from "../../game/pen";
import type { Spotlight } from "../../game/spotlight";
import type { Strays } from "../../game/strays";
import type { Tapping } from "../../game/tapping";
import type { Typing } from "../../game/typing";
import type { Device } from "../../platform/device";
import { Button } from "../../ui/Button";
import { Tool } from "../../ui/Tool";
import { t } from "../../wording";

export interface KeypadNeeds {
  board: Board;
  brush: Brush;
  /** A screen without it draws no cages. */
  cagePen: CagePen | undefined;
  cursor: Cursor;
  device: Device;
  pen: Pen;
  spotlight: Spotlight;
  strays: Strays;
  tapping: Tapping;
  typing: Typing;
}

export function Keypad({ needs }: { needs: KeypadNeeds }): JSX.Element {
  const { board, brush, cagePen, device, pen, spotlight } = needs;
  const { labels, left } = board.view.value;
  const isPlay = !pen.writesClues.value;
  return (
    <fieldset
      class="keypad"
      aria-label={t("keypad")}
      data-pencil={pen.isPencil.value}
      data-colour={pen.isPencil.value ? brush.colour.value : undefined}
      data-sums={cagePen?.isOn.value}
    >
      <div class="symbols">
        {labels.map((label, symbol) => (
          <button
            key={label}
            type="button"
            aria-label={label}
            title={isPlay ? t("keypad-left", { count: left[symbol] ?? 0 }) : undefined}
            data-left={isPlay ? left[symbol] : undefined}
            data-lit={spotlight.symbol.value === symbol}
            aria-pressed={
              isPlay && brush.isSymbolFirst.value ? brush.symbol.value === symbol : undefined
            }
            onClick={() => pen.pressSymbol(symbol)}
          >
            {label}
          </button>
        ))}
      </div>
      {cagePen?.isOn.value && <Sums cagePen={cagePen} />}
      {!device.isCompact.value && (
        <div class="tools">
          <Tools needs={needs} />
        </div>
      )}
    </fieldset>
  );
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
  const { cagePen, pen, spotlight, typing } = needs;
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
            pressed={pen.isPencil.value}
            onClick={() => pen.togglePencil()}
          >
            {t("tool-marks")}
          </Tool>
          <Tool
            icon="places"
            class="tool places"
            title={t("tool-places.title")}
            pressed={spotlight.isOn.value}
            onClick={() => spotlight.toggle()}
          >
            {t("tool-places")}
          </Tool>
        </>
      )}
      <Tool icon="erase" onClick={() => (caging ? caging.erase() : typing.press("Backspace"))}>
        {t("tool-delete")}
      </Tool>
    </>
  );
}
