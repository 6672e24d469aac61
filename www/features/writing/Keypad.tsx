import type { JSX } from "preact";
import type { Board } from "../../game/board";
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
  cursor: Cursor;
  device: Device;
  pen: Pen;
  spotlight: Spotlight;
  strays: Strays;
  typing: Typing;
}

export function Keypad({ needs }: { needs: KeypadNeeds }): JSX.Element {
  const { board, device, pen, spotlight } = needs;
  const { labels, left } = board.view.value;
  const isPlay = !pen.writesClues.value;
  return (
    <fieldset class="keypad" aria-label="Keypad" data-pencil={pen.isPencil.value}>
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
      {!device.isCompact.value && (
        <div class="tools">
          <Tools needs={needs} />
        </div>
      )}
    </fieldset>
  );
}

export function Tools({ needs: { pen, spotlight, typing } }: { needs: KeypadNeeds }): JSX.Element {
  return (
    <>
      {pen.writesClues.value ? (
        <Tool icon="skip" onClick={() => typing.press(".")}>
          Skip
        </Tool>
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
      <Tool icon="erase" onClick={() => typing.press("Backspace")}>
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
