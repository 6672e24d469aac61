import type { Board } from "../../game/board";
import type { CagePen } from "../../game/cagePen";
import type { Checking } from "../../game/checking";
import { isSplit } from "../../game/rules";
import type { Part } from "../../game/screen";
import type { Device } from "../../platform/device";
import { plural, sentences } from "../../ui/format";
import type { Status } from "../../ui/status";

interface Needs {
  board: Board;
  cagePen: CagePen;
  checking: Checking;
  device: Device;
}

/** What to do next while cages are being drawn. */
export class Caging implements Part {
  constructor(private readonly needs: Needs) {}

  status(): Status | undefined {
    const { board, cagePen, checking, device } = this.needs;
    if (!cagePen.isOn.value) return undefined;
    if (cagePen.abandoned.value) return cagePen.abandoned.value;
    const [cage, count] = [cagePen.cage.value, cagePen.cells.value.length];
    const free = board.cellsWhere((cell) => cell.cage === undefined).length;
    // A mistyped sum is best known at once, but other verdicts can wait for the last cage.
    const hasVerdict = free === 0 || ["unique", "none"].includes(checking.verdict.value);
    if (hasVerdict && !cagePen.waiting.value) return undefined;
    const left = free > 0 && plural(free, "# cell has no cage.", "# cells have no cage.");
    const told = (headline: string, advice: string): Status => ({
      tone: "plain",
      headline,
      detail: sentences(advice, left),
    });
    if (cagePen.waiting.value) return told(`Sum ${cagePen.waiting.value}…`, "Type its next digit.");
    const replaced = cagePen.replacedSum.value;
    if (cage && replaced)
      return told(
        `Changed from ${replaced} to ${cage.sum || "no sum"}`,
        "If that is a slip, Undo.",
      );
    if (cage)
      return told(
        cage.sum ? `A cage of ${cage.sum}` : "A cage with no sum",
        isSplit(cage, board.view.value)
          ? "Its cells do not all touch. If that is a slip, Undo."
          : "Select the next, or type another sum.",
      );
    if (count > 1) return told(`${count} cells selected`, "Type their sum.");
    return device.isCompact.value
      ? told("Cages", "Tap or drag over a cage’s cells, and type its sum.")
      : told("Cages", "Drag over a cage’s cells, and type its sum.");
  }

  onEscape(): void {
    this.needs.cagePen.forget();
  }
}
