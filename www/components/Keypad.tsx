import type { JSX } from "preact";
import { isCompact } from "../platform/screen";
import { useApp } from "../state/app";
import { Magnifier } from "./board/Magnifier";
import { Icon, type IconName } from "./Icon";

export function Keypad(): JSX.Element {
  const { board, pen, spotlight } = useApp();
  const { left } = board.view.value;
  const isPlay = board.mode.value === "play";
  return (
    <fieldset
      class="keypad"
      aria-label="Keypad"
      data-pencil={pen.isPencil.value}
      // The focus stays on the board, so that keys and keypad can be mixed.
      onMouseDown={(event) => event.preventDefault()}
    >
      {isCompact.value && <Magnifier />}
      <div class="symbols">
        {board.labels.value.map((label, symbol) => (
          <button
            key={label}
            type="button"
            title={isPlay ? `${left[symbol]} left` : undefined}
            data-left={isPlay ? left[symbol] : undefined}
            data-lit={spotlight.symbol.value === symbol}
            onClick={() => pen.type(symbol)}
          >
            {label}
          </button>
        ))}
      </div>
      {!isCompact.value && (
        <div class="tools">
          <Tools />
        </div>
      )}
    </fieldset>
  );
}

export function Tools(): JSX.Element {
  const { board, pen, spotlight } = useApp();
  return (
    <>
      {board.mode.value === "play" ? (
        <>
          <Tool
            icon="pencil"
            label="Marks"
            title="Pencil marks ( / )"
            pressed={pen.isPencil.value}
            onClick={() => pen.togglePencil()}
          />
          <Tool
            icon="places"
            label="Places"
            title="Where a symbol can go ( * )"
            pressed={spotlight.isOn.value}
            onClick={() => spotlight.toggle()}
          />
        </>
      ) : (
        <Tool icon="skip" label="Skip" onClick={() => pen.skip()} />
      )}
      <Tool icon="erase" label="Delete" onClick={() => pen.backspace()} />
    </>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  title?: string;
  pressed?: boolean;
  onClick: () => void;
}

function Tool({ icon, label, title, pressed, onClick }: ToolProps): JSX.Element {
  return (
    <button type="button" class="tool" title={title} aria-pressed={pressed} onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
