import type { ComponentChildren } from "preact";
import type { Action, Part } from "../../game/screen";
import { type Layer, layer } from "../../ui/board/looks";
import type { KeyPress } from "../../ui/keyPress";
import { Keypad, type KeypadNeeds, Tools } from "./Keypad";

/** The keys and keypad that change the game. A screen without this part cannot. */
export class Writing implements Part {
  constructor(private readonly needs: KeypadNeeds) {}

  layers(): Layer[] {
    const { board, cursor, strays } = this.needs;
    return [
      strays.shown.value.map(({ cell, key }) => [cell, { label: key, kind: "stray", marks: 0 }]),
      layer(board.clashes.value, { flag: "clash" }),
      layer(cursor.cells.value, { highlight: "selected" }),
    ];
  }

  controls(): ComponentChildren {
    return this.needs.device.isCompact.value && <Tools needs={this.needs} />;
  }

  keypad(): ComponentChildren {
    return <Keypad needs={this.needs} />;
  }

  keyAction({ key, isCommand, isShifted }: KeyPress): Action | undefined {
    const { board, pen, spotlight, typing } = this.needs;
    if (isCommand) {
      const redo = (): void => board.redo();
      return { z: isShifted ? redo : () => pen.undo(), y: redo }[key.toLowerCase()];
    }
    if (key === "/" && !pen.writesClues.value) return () => pen.togglePencil();
    if (key === "*" && !pen.writesClues.value) return () => spotlight.toggle();
    return typing.accepts(key) ? () => typing.press(key) : undefined;
  }
}
