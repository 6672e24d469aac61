import type { ComponentChildren } from "preact";
import type { CagePen } from "../../game/cagePen";
import { markForModifiers } from "../../game/marks";
import type { Action, Part } from "../../game/screen";
import { COLOURS, type Layer, layer } from "../../ui/board/looks";
import { type KeyPress, undoOrRedo } from "../../ui/keyPress";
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

  onStroke(): void {
    const { pen, tapping } = this.needs;
    if (!pen.writesClues.value) tapping.endStroke();
  }

  onEscape(): void {
    this.needs.brush.letGo();
  }

  keyAction({ key, isAlt = false, isCommand, isShifted }: KeyPress): Action | undefined {
    const { board, cagePen, cursor, pen, typing } = this.needs;
    const kind = markForModifiers(isAlt, isShifted);
    // With nothing to mark, the browser keeps its shortcut, such as Alt+2 for another tab.
    if (kind) return cursor.cell.value === undefined ? undefined : () => typing.press(key, kind);
    if (isCommand)
      return undoOrRedo(
        { key, isShifted },
        () => pen.undo(),
        () => board.redo(),
      );
    const inPlay = pen.writesClues.value ? undefined : this.playAction(key);
    if (inPlay) return inPlay;
    // The / key is next to the full stop and easily hit, so in Edit it works only for a killer.
    if (key === "/" && cagePen?.isOffered.value) return () => cagePen.toggle();
    if (cagePen?.isOn.value) return cageAction(cagePen, key);
    return typing.accepts(key) ? () => typing.press(key) : undefined;
  }

  private playAction(key: string): Action | undefined {
    const { brush, pen, spotlight } = this.needs;
    // [ and ] cycle through the colours and “no colour”.
    const round = COLOURS.length + 1;
    const turn = (by: number): void =>
      pen.takeColour(((brush.colour.value ?? 0) + by) % round || undefined);
    return {
      "/": () => pen.togglePencil("centre"),
      "\\": () => pen.togglePencil("corner"),
      // Many layouts have no backslash without AltGr, and this key in its place.
      "#": () => pen.togglePencil("corner"),
      "*": () => spotlight.toggle("places"),
      ":": () => spotlight.toggle("pairs"),
      "=": () => pen.fillLoneMarksOrSayWhy(),
      "]": () => turn(1),
      "[": () => turn(round - 1),
      ";": () => pen.paint(brush.colour.value ?? 1),
    }[key];
  }
}

function cageAction(cagePen: CagePen, key: string): Action | undefined {
  if (/^\d$/.test(key)) return () => cagePen.typeDigit(key);
  if (key === "Enter" || key === " ") return () => cagePen.moveOn();
  if (key === "Backspace") return () => cagePen.backspace();
  return key === "Delete" ? () => cagePen.erase() : undefined;
}
