import type { ComponentChildren } from "preact";
import type { CagePen } from "../../game/cagePen";
import type { Action, Part } from "../../game/screen";
import { type Layer, layer } from "../../ui/board/looks";
import type { KeyPress } from "../../ui/keyPress";
import { Keypad, type KeypadNeeds, Tools } from "./Keypad";

/** The keys and keypad that change the game. A screen without this part cannot. */
export class Writing implements Part {
  constructor(private readonly needs: KeypadNeeds) {}

  layers(): Layer[] {
    const { board, cagePen, cursor, strays } = this.needs;
    const waiting = cagePen?.waiting.value;
    return [
      layer(waiting ? cagePen.cells.value.slice(0, 1) : [], { corner: `${waiting}…` }),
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

  takeTouch(cell: number): boolean {
    const { cagePen } = this.needs;
    return cagePen?.isOn.value === true && cagePen.takeTouch(cell);
  }

  keyAction({ key, isCommand, isShifted }: KeyPress): Action | undefined {
    const { board, cagePen, pen, spotlight, typing } = this.needs;
    if (isCommand) {
      const redo = (): void => board.redo();
      return { z: isShifted ? redo : () => pen.undo(), y: redo }[key.toLowerCase()];
    }
    if (key === "/" && !pen.writesClues.value) return () => pen.togglePencil();
    // It lies beside the key that skips a cell, so only a killer gives it a meaning.
    if (key === "/" && cagePen?.isOffered.value) return () => cagePen.toggle();
    if (cagePen?.isOn.value) return cageAction(cagePen, key);
    if (key === "*" && !pen.writesClues.value) return () => spotlight.toggle();
    return typing.accepts(key) ? () => typing.press(key) : undefined;
  }
}

function cageAction(cagePen: CagePen, key: string): Action | undefined {
  if (/^\d$/.test(key)) return () => cagePen.typeDigit(key);
  if (key === "Enter" || key === " ") return () => cagePen.moveOn();
  if (key === "Backspace") return () => cagePen.backspace();
  return key === "Delete" ? () => cagePen.erase() : undefined;
}
