import type { Board } from "../../game/board";
import type { CagePen } from "../../game/cagePen";
import type { Checking } from "../../game/checking";
import { isSplit } from "../../game/rules";
import type { Part } from "../../game/screen";
import type { Device } from "../../platform/device";
import { detailed, type Status } from "../../ui/status";
import { msg, sentences } from "../../wording";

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
    const { board, cagePen, checking } = this.needs;
    if (!cagePen.isOn.value) return undefined;
    if (cagePen.abandoned.value) return cagePen.abandoned.value;
    const free = board.cellsWhere((cell) => cell.cage === undefined).length;
    // A mistyped sum is best known at once, but other verdicts can wait for the last cage.
    const hasVerdict = free === 0 || ["unique", "none"].includes(checking.verdict.value);
    if (hasVerdict && !cagePen.waiting.value) return undefined;
    const advice = this.advice();
    const left = free > 0 && msg("caging-cells-left", { count: free });
    return { ...advice, detail: sentences(advice.detail, left) };
  }

  onEscape(): void {
    this.needs.cagePen.forget();
  }

  private advice(): Status {
    const { board, cagePen, device } = this.needs;
    const [digits, cage] = [cagePen.waiting.value, cagePen.cage.value];
    if (digits) return detailed("plain", "caging-waiting", { digits });
    if (cage) {
      const [sum, old] = [cage.sum ?? 0, cagePen.replacedSum.value];
      if (old) return detailed("plain", "caging-changed", { old, sum });
      const id = isSplit(cage, board.view.value) ? "caging-split" : "caging-cage";
      return detailed("plain", id, { sum });
    }
    const count = cagePen.cells.value.length;
    if (count > 1) return detailed("plain", "caging-selected", { count });
    return detailed("plain", device.isCompact.value ? "caging-by-touch" : "caging-by-mouse");
  }
}
