import type { ComponentChildren } from "preact";
import type { Checking } from "../../game/checking";
import type { Navigation } from "../../game/navigation";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { type Layer, layer } from "../../ui/board/looks";
import type { Message } from "../../ui/message";
import type { Scanner } from "./scanner";
import * as text from "./text";

interface Needs {
  checking: Checking;
  navigation: Navigation;
  scanner: Scanner;
}

/** What a game keeps of its picture: the cells that are still in doubt, and the way back to it. */
export class FromPicture implements Part {
  /** While `isBusy`, the status is left to the work under way. */
  constructor(
    private readonly needs: Needs,
    private readonly isBusy = (): boolean => false,
  ) {}

  /** Speaks only for a unique solution. The other verdicts are already warnings, and say more. */
  status(): Message | undefined {
    const { checking, scanner } = this.needs;
    const count = scanner.doubts.cells.value.length;
    const isDue = count > 0 && checking.verdict.value === "unique" && !this.isBusy();
    return isDue ? text.inDoubt("unique", count, text.MAY_BE_MISREAD) : undefined;
  }

  layers(): Layer[] {
    return [layer(this.needs.scanner.doubts.cells.value, { flag: "doubt" })];
  }

  details(): ComponentChildren {
    const { navigation, scanner } = this.needs;
    const cells = scanner.doubts.cells.value;
    if (scanner.current.value)
      return (
        <p class="aside">
          {cells.length > 0 ? text.unchecked(cells.length, true) : "It came from a picture."}
          <Button class="small" onClick={() => navigation.go({ to: "compare" })}>
            Compare
          </Button>
        </p>
      );
    return (
      cells.length > 0 && (
        <p class="aside">
          {text.unchecked(cells.length, false)}
          <Button class="small" onClick={() => scanner.doubts.setConfirmed(cells, true)}>
            All are right
          </Button>
        </p>
      )
    );
  }
}
