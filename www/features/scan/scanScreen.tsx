import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { PictureFile, Pictures } from "../../engine/scanning/types";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import type { KeyPress } from "../../ui/keyPress";
import { detailed, type Status } from "../../ui/status";
import { t } from "../../wording";
import { type Point, surround } from "./corners";
import { ScanOptions } from "./ScanOptions";
import { type Handles, SheetView } from "./SheetView";
import { Scanning, type ScanningNeeds } from "./scanning";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How far an arrow moves a corner, alone and with Shift, as a share of the view. */
const [NUDGE, LONG_NUDGE] = [0.004, 0.04];

interface Needs extends ScanningNeeds {
  opening: { openFile(file: File): void };
}

/** The picture in the board's place, while it is read and while the player says what to read. */
export class ScanScreen implements Part, Handles {
  readonly scanning: Scanning;
  readonly chosen = signal<number | undefined>();

  constructor(
    private readonly needs: Needs,
    scope: Scope,
    pictures: Pictures,
    file?: PictureFile,
  ) {
    this.scanning = new Scanning(needs, scope, pictures, file);
    // Another page or another reading lets go of the corner.
    scope.effect(() => {
      void [this.scanning.sheet.value, this.scanning.framing.value];
      this.chosen.value = undefined;
    });
  }

  status(): Status {
    const { framing, setback, sheet, work } = this.scanning;
    const news = work.value ?? setback.value;
    if (news) return news;
    if (sheet.value && !framing.value) {
      const { page, pageCount: count } = sheet.value;
      return detailed("plain", "scan-which-page", { page, count });
    }
    const hasSeveral = (framing.value?.grids.length ?? 0) > 1;
    return detailed("plain", hasSeveral ? "scan-which-grid" : "scan-where-is-grid");
  }

  overlay(): ComponentChildren {
    const sheet = this.scanning.sheet.value;
    return sheet && <SheetView sheet={sheet} scanning={this.scanning} handles={this} />;
  }

  controls(): ComponentChildren {
    const { scanning } = this;
    // Distinct `key`s make Stop a new element, so that a double tap on “Read it” does not press it.
    if (scanning.work.value)
      return (
        <Button key="stop" class="main" onClick={() => scanning.stop()}>
          {t("stop")}
        </Button>
      );
    return (
      <>
        <Button
          key="read"
          class={scanning.isHopeless.value ? "main" : "main primary"}
          onClick={() => scanning.read()}
        >
          {t("scan-read")}
        </Button>
        <Button key="type" class="main" onClick={() => scanning.typeIn()}>
          {t("scan-type-in")}
        </Button>
        <Button key="cancel" class="main" onClick={() => scanning.leave()}>
          {t("cancel")}
        </Button>
      </>
    );
  }

  details(): ComponentChildren {
    const { framing, isHopeless, setback, sheet } = this.scanning;
    const isAsking = framing.value || setback.value || (sheet.value?.pageCount ?? 0) > 1;
    return (
      isAsking && (
        <>
          <ScanOptions scanning={this.scanning} />
          {setback.value && (
            <FileButton
              class={isHopeless.value ? "primary" : undefined}
              onPick={(file) => this.needs.opening.openFile(file)}
            >
              {t("scan-another-file")}
            </FileButton>
          )}
        </>
      )
    );
  }

  keyAction(press: KeyPress): Action | undefined {
    const { chosen, scanning } = this;
    const { key, isCommand } = press;
    if (isCommand) return undefined;
    // The arrows turn the pages until a corner is chosen.
    const turnsPages =
      (scanning.sheet.value?.pageCount ?? 0) > 1 &&
      (chosen.value === undefined || key === "PageUp" || key === "PageDown");
    const turn = turnsPages ? this.pageAction(key) : undefined;
    if (turn) return turn;
    if (!/^[1-4]$/.test(key) || !scanning.corners.value) return this.cornerAction(press);
    return () => {
      chosen.value = Number(key) - 1;
    };
  }

  cornerAction({ key, isShifted }: Pick<KeyPress, "key" | "isShifted">): Action | undefined {
    const { chosen, scanning } = this;
    if (key === "Enter") return () => scanning.work.value || scanning.read();
    const index = chosen.value ?? 0;
    const [arrow, from] = [ARROWS[key], scanning.corners.value?.[index]];
    const sheet = scanning.sheet.value;
    if (!arrow || !from || !sheet) return undefined;
    const nudge = surround(sheet.pixels).side * (isShifted ? LONG_NUDGE : NUDGE);
    return () => {
      chosen.value = index;
      scanning.moveCorner(index, [from[0] + arrow[0] * nudge, from[1] + arrow[1] * nudge]);
    };
  }

  onEscape(): void {
    if (this.scanning.work.value) this.scanning.stop();
    else this.scanning.leave();
  }

  private pageAction(key: string): Action | undefined {
    const { scanning } = this;
    const turn = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
    if (!turn) return undefined;
    const page = scanning.page.value + turn;
    const exists = page >= 1 && page <= (scanning.sheet.value?.pageCount ?? 0);
    return () => exists && scanning.turnTo(page);
  }
}
