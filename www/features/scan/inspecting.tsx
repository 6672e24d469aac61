import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Corners } from "../../engine/scanning/types";
import type { Doubt } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Cursor } from "../../game/cursor";
import type { Navigation } from "../../game/navigation";
import type { Action, Part } from "../../game/screen";
import { Button, IconButton } from "../../ui/Button";
import { Words } from "../../ui/Words";
import { type Message, msg, say, t } from "../../wording";
import * as text from "./compareText";
import type { Comparing } from "./comparing";
import { BorderRing, middleOfDoubt } from "./DoubtfulBorders";
import { cellBeyond } from "./doubts";
import { MendingPen } from "./mendingPen";
import { Around, AroundInGrid } from "./Pixels";
import type { Scanned } from "./scanner";
import { upright } from "./upright";
import { Viewer } from "./Viewer";

/** In cells. The margin shows a symbol that strays over its lines. */
const PIECE = { span: 1.5, shift: 0 };
const BORDER_PIECE = { span: 2.2, shift: 0 };
/** A sum is small, and in the top left corner. */
const SUM_PIECE = { span: 0.9, shift: -0.2 };
/** It is wider, because the corners alone do not tell how the paper bends. */
const EDGE_SUM_PIECE = { span: 1.2, shift: -0.3 };

type Answer = [label: Message, action: Action];

interface Needs {
  board: Board;
  cursor: Cursor;
  navigation: Navigation;
}

/** Beside the keypad: the selected cell's piece of the picture, or all of it to type from. */
export class Inspecting implements Part {
  constructor(
    private readonly needs: Needs,
    private readonly scanned: Scanned,
    private readonly pens: Pick<Comparing, "cagePen" | "pen">,
  ) {}

  keypad(): ComponentChildren {
    const { pen } = this.pens;
    const cell = this.needs.cursor.cell.value;
    if (!(pen instanceof MendingPen)) return <Viewer pixels={this.scanned.sheet.pixels} />;
    return cell !== undefined && this.inspector(cell, pen);
  }

  private inspector(cell: number, pen: MendingPen): ComponentChildren {
    const { board, cursor } = this.needs;
    const { cagePen } = this.pens;
    const asked = pen.asked.value;
    const { caption, symbol, words } = cagePen?.isOn.value
      ? text.sumAsRead(cagePen.waiting.value ?? cagePen.cage.value?.sum)
      : text.asRead(board.view.value, cell, asked, pen.writesEntries.value);
    const step = (by: number) => (): void => cursor.select(cell + by);
    return (
      <section
        class="inspector"
        aria-label={t("scan-selected-cell")}
        data-open={asked !== undefined}
      >
        <figure>
          <div class="piece">{this.piece(cell, asked)}</div>
          <figcaption>{t("scan-caption-picture")}</figcaption>
        </figure>
        <figure>
          <div class="as-read">{symbol ?? <small>{say(words)}</small>}</div>
          <figcaption>{say(caption)}</figcaption>
        </figure>
        <p>
          {say(text.howToMend(asked, cagePen?.isOn.value === true))}{" "}
          {asked && (
            <span class="for-keyboards">
              <Words of={msg("scan-enter-keeps")} />
            </span>
          )}
        </p>
        <div class="button-row">
          {asked ? (
            this.answers(asked, pen).map(([label, action], index) => (
              // The key makes each question's buttons new ones, so that a double tap answers only one.
              <Button
                key={`${cell} ${asked.reason} ${label.id}`}
                class={index === 0 ? "primary" : undefined}
                onClick={action}
              >
                {say(label)}
              </Button>
            ))
          ) : (
            <>
              <IconButton icon="previous" label={t("scan-previous-cell")} onClick={step(-1)} />
              <IconButton icon="next" label={t("scan-next-cell")} onClick={step(1)} />
            </>
          )}
        </div>
      </section>
    );
  }

  /** The first keeps what was read. */
  private answers(doubt: Doubt, pen: MendingPen): Answer[] {
    const { board } = this.needs;
    const view = board.view.value;
    const { cell, guess, isJoined = false, reason, symbol } = doubt;
    const agree = (): void => pen.agree();
    const beyond = cellBeyond(doubt, view.side);
    if (beyond !== undefined)
      return [
        [text.joining(view, isJoined), agree],
        [text.joining(view, !isJoined), () => this.mendBorder([cell, beyond], !isJoined)],
      ];
    const right = msg("scan-answer-right");
    const isBlank = (guess ?? symbol) === undefined;
    if (reason === "sum" || isBlank) return [[right, agree]];
    if (reason === "handwriting") {
      const kinds: Answer[] = [
        [msg("scan-answer-clue"), () => pen.agreeAs(false)],
        [msg("scan-answer-entry"), () => pen.agreeAs(true)],
      ];
      return guess === undefined ? kinds : kinds.reverse();
    }
    return [
      [
        guess === undefined ? right : msg("scan-answer-symbol", { symbol: board.labelOf(guess) }),
        agree,
      ],
      [msg("scan-answer-nothing"), () => pen.erase()],
    ];
  }

  /** Regions have equal sizes, so no border can move alone. They are painted in Rules. */
  private mendBorder(cells: [number, number], areJoined: boolean): void {
    const { board, navigation } = this.needs;
    if (board.view.value.mix.isKiller) this.pens.cagePen?.mendBorder(cells, areJoined);
    else navigation.openDialog("rules");
  }

  private piece(cell: number, doubt: Doubt | undefined): ComponentChildren {
    const { corners, sheet, straightened } = this.scanned;
    if (!straightened) return undefined;
    const { side } = this.needs.board.view.value;
    const isBorder = doubt !== undefined && cellBeyond(doubt, side) !== undefined;
    const { span, shift } = isBorder ? BORDER_PIECE : doubt?.reason === "sum" ? SUM_PIECE : PIECE;
    const [middle, pitch] = [middleOfDoubt(doubt ?? { cell }, side), straightened.width / side];
    const [x, y] = [middle[0] + shift, middle[1] + shift];
    const around = (
      <Around pixels={straightened} middle={[x * pitch, y * pitch]} side={span * pitch} />
    );
    if (corners && doubt?.reason === "sum" && (cell < side || cell % side === 0))
      return (
        <SumAtEdge {...{ corners, middle, side, straightened }} whole={sheet.pixels}>
          {around}
        </SumAtEdge>
      );
    return (
      <>
        {around}
        {isBorder && (
          <svg
            class="doubtful-borders"
            viewBox={`${x - span / 2} ${y - span / 2} ${span} ${span}`}
            aria-hidden="true"
          >
            <BorderRing doubt={doubt} side={side} />
          </svg>
        )}
      </>
    );
  }
}

interface SumAtEdgeProps {
  whole: ImageData;
  corners: Corners;
  straightened: ImageData;
  side: number;
  /** Of the cell, in cells. */
  middle: [number, number];
  /** What to show if the cell cannot be found in the whole picture. */
  children: ComponentChildren;
}

/** The straightened picture ends at the grid's edge and may cut a sum off, so this uses the whole. */
function SumAtEdge(props: SumAtEdgeProps): ComponentChildren {
  const { corners, middle, side, straightened, whole } = props;
  const turned = useMemo(
    () => upright(corners, whole, straightened),
    [corners, whole, straightened],
  );
  if (!turned) return props.children;
  const { span, shift } = EDGE_SUM_PIECE;
  const [x, y] = [(middle[0] + shift) / side, (middle[1] + shift) / side];
  return <AroundInGrid pixels={whole} corners={turned} middle={[x, y]} side={span / side} />;
}
