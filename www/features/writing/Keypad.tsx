import type { JSX } from "preact";
import type { Board } from "../../game/board";
import type { CagePen } from "../../game/cagePen";
import type { Cursor } from "../../game/cursor";
import type { Pen } from "../../game/pen";
import type { Spotlight } from "../../game/spotlight";
import type { Strays } from "../../game/strays";
import type { Typing } from "../../game/typing";
import type { Device } from "../../platform/device";
import { Button, type ButtonProps } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";

export interface KeypadNeeds {
  board: Board;
  /** A screen without it draws no cages. */
  cagePen: CagePen | undefined;
  cursor: Cursor;
  device: Device;
  pen: Pen;
  spotlight: Spotlight;
  strays: Strays;
  typing: Typing;
}

export function Keypad({ needs }: { needs: KeypadNeeds }): JSX.Element {
  const { board, cagePen, device, pen, spotlight } = needs;
  const { labels, left } = board.view.value;
  const isPlay = !pen.writesClues.value;
  return (
    <fieldset
      class="keypad"
      aria-label="Keypad"
      data-pencil={pen.isPencil.value}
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
            onClick={() => pen.type(symbol)}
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

function Tool({ icon, children, ...button }: ButtonProps & { icon: IconName }): JSX.Element {
  return (
    <Button class="tool" {...button}>
      <Icon name={icon} />
      {children}
    </Button>
  );
}
