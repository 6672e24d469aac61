import type { ComponentChildren } from "preact";
import type { Checking } from "../../game/checking";
import type { Navigation } from "../../game/navigation";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { type Layer, layer } from "../../ui/board/looks";
import { type KeyPress, undoOrRedo } from "../../ui/keyPress";
import type { Status } from "../../ui/status";
import { Words } from "../../ui/Words";
import { msg, say, t } from "../../wording";
import { DrawingPad } from "./DrawingPad";
import { FigurePen, type FigurePenNeeds } from "./figurePen";

interface Needs extends FigurePenNeeds {
  checking: Checking;
  navigation: Navigation;
}

/** The screen on which lines, dots and outside clues are drawn. */
export class Drawing implements Part {
  readonly pen: FigurePen;

  constructor(
    private readonly needs: Needs,
    scope: Scope,
    kind?: string,
  ) {
    this.pen = new FigurePen(needs);
    if (kind) this.pen.choose(kind);
    needs.board.unlockClues(scope);
  }

  /** A verdict can wait, unless it is the goal or a mistake. */
  status(): Status | undefined {
    const { pen } = this;
    const [{ about, entry, usual }, cells] = [pen.kind.value, pen.cells.value];
    const isIdle = cells.length === 0 && pen.numbers.value.length === 0;
    const { checking, board } = this.needs;
    const isNews = ["unique", "none"].includes(checking.verdict.value);
    if (
      isIdle &&
      isNews &&
      board.view.value.figures.some(({ kind }) => kind === pen.kind.value.name)
    )
      return undefined;
    const numbers = pen.numbers.value.length > 0 ? pen.numbers.value : [usual ?? []].flat();
    const hasCells = cells.length > (entry === "cells" ? 0 : 1);
    const next = msg(pen.lacksNumber() ? "draw-type-number" : "draw-then-add");
    return {
      tone: "plain",
      headline:
        numbers.length > 0
          ? msg("draw-with-numbers", { title: about.title, numbers })
          : about.title,
      detail: hasCells ? next : pen.instruction(),
    };
  }

  layers(): Layer[] {
    const { cells, cursor } = this.pen;
    return [
      layer(cursor.cells.value, { highlight: "selected" }),
      layer(cells.value, { highlight: "twin" }),
    ];
  }

  /** The line so far, which shows the order of its cells. */
  evidence(): ComponentChildren {
    const [cells, side] = [this.pen.cells.value, this.pen.cursor.side.value];
    const points = cells.map((cell) => [(cell % side) + 0.5, Math.floor(cell / side) + 0.5]);
    return (
      this.pen.kind.value.entry === "line" && (
        <svg class="draft-line" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
          <polyline points={points.join(" ")} />
        </svg>
      )
    );
  }

  controls(): ComponentChildren {
    return (
      <>
        <Button class="main" onClick={() => this.pen.finish() && this.leave()}>
          {t("draw-done")}
        </Button>
        <Button class="main primary" onClick={() => this.pen.add()}>
          {t("draw-add")}
        </Button>
        <Button class="main" onClick={() => this.pen.erase()}>
          {t("tool-delete")}
        </Button>
      </>
    );
  }

  keypad(): ComponentChildren {
    return <DrawingPad pen={this.pen} />;
  }

  details(): ComponentChildren {
    return (
      <div class="advice">
        <p>{say(this.pen.kind.value.about.statement)}</p>
        <p class="about-keys">
          <Words of={msg("draw-about-keys")} />
        </p>
      </div>
    );
  }

  onStroke(): void {
    this.pen.endStroke();
  }

  onEscape(): void {
    if (this.pen.cells.value.length === 0) this.leave();
    else this.pen.forget();
  }

  keyAction({ key, isCommand, isShifted }: KeyPress): Action | undefined {
    const [{ pen }, { board }] = [this, this.needs];
    if (isCommand)
      return undoOrRedo(
        { key, isShifted },
        () => pen.undo(),
        () => board.redo(),
      );
    if (/^\d$/.test(key)) return () => pen.typeDigit(Number(key));
    return {
      " ": () => pen.endStroke(),
      ",": () => pen.endNumber(),
      Enter: () => pen.add(),
      Backspace: () => pen.takeBack() || pen.erase(),
      Delete: () => pen.erase(),
    }[key];
  }

  leave(): void {
    this.needs.navigation.go({ to: "game", mode: "edit" });
  }
}
