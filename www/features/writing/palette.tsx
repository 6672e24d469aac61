import type { ComponentChildren } from "preact";
import type { Board } from "../../game/board";
import type { Brush } from "../../game/brush";
import type { Pen } from "../../game/pen";
import type { Part } from "../../game/screen";
import { Button, IconButton } from "../../ui/Button";
import { COLOURS } from "../../ui/board/looks";
import { say, t } from "../../wording";

/** The colours, under the keypad for as long as the player wants them. */
export class Palette implements Part {
  constructor(private readonly needs: { board: Board; brush: Brush; pen: Pen }) {}

  details(): ComponentChildren {
    const { board, brush, pen } = this.needs;
    if (!this.isPressing()) return undefined;
    const cells = board.cellsWhere(({ colour, markColours }) => colour > 0 || !!markColours);
    return (
      <fieldset class="palette" aria-label={t("palette")} data-for-marks={pen.coloursMarks.value}>
        {COLOURS.map((name, place) => (
          <Button
            key={place}
            label={say(name)}
            title={say(name)}
            pressed={brush.colour.value === place + 1}
            onClick={() => pen.pressColour(place + 1)}
          >
            <span class="swatch" data-colour={place + 1} />
          </Button>
        ))}
        <IconButton
          icon="bin"
          label={t("palette-clear")}
          enabled={cells.length > 0}
          onClick={() =>
            board.play({ kind: "colour", cells: [...board.view.value.cells.keys()], colour: 0 })
          }
        />
        <IconButton icon="close" label={t("palette-close")} onClick={() => brush.togglePalette()} />
        <p class="aside">{this.advice()}</p>
      </fieldset>
    );
  }

  isPressing(): boolean {
    return this.needs.brush.showsPalette.value;
  }

  private advice(): string {
    const { brush, pen } = this.needs;
    if (pen.coloursMarks.value) return t("palette-for-marks");
    return t(brush.isSymbolFirst.value ? "palette-colour-first" : "palette-cells-first");
  }
}
