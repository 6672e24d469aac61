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
      aria-label="Keypad"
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
            title={isPlay ? `${left[symbol]} left` : undefined}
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
        No sum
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
              title="Draw cages ( / )"
              pressed={cagePen.isOn.value}
              onClick={() => cagePen.toggle()}
            >
              Cages
            </Tool>
          )}
          <Tool icon="skip" onClick={() => (caging ? caging.moveOn() : typing.press("."))}>
            Skip
          </Tool>
        </>
      ) : (
        <>
          <Tool
            icon="pencil"
            title="Pencil marks ( / )"
            pressed={pen.isPencil.value}
            onClick={() => pen.togglePencil()}
          >
            Marks
          </Tool>
          <Tool
            icon="places"
            title="Where a symbol can go ( * )"
            pressed={spotlight.isOn.value}
            onClick={() => spotlight.toggle()}
          >
            Places
          </Tool>
        </>
      )}
      <Tool icon="erase" onClick={() => (caging ? caging.erase() : typing.press("Backspace"))}>
        Delete
      </Tool>
    </>
  );
}
