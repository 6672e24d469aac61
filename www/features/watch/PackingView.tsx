import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { outline } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import { msg, say, t } from "../../wording";
import {
  areaOf,
  extentOf,
  inOrder,
  misfitOf,
  type Packing,
  PIECES,
  packingProblem,
  type Square,
  shapeOf,
  squaresOf,
} from "./packing";
import { MOVES } from "./pointing";
import type { Watch } from "./watch";

/** The room to draw in, unless the tray is larger. */
const [ROWS, COLS] = [10, 12];
const PIECE_ROOM = 5;

/** Each change makes the problem anew, unless the tray is empty. */
export function PackingView({ watch, packing }: { watch: Watch; packing: Packing }): JSX.Element {
  // A problem's squares are moved to the top left, but here they stay where they were drawn.
  const draft = useSignal(packing);
  const { squares, pieces, isReduced } = draft.value;
  const change = (changes: Partial<Packing>): void => {
    draft.value = { ...draft.value, ...changes };
    if (draft.value.squares.length > 0) watch.programme.bring(packingProblem(draft.value));
  };
  const areas = { tray: squares.length, pieces: areaOf(pieces) };
  const balance =
    misfitOf(draft.value) ??
    msg(areas.pieces > areas.tray ? "watch-packing-spare" : "watch-packing-even", areas);
  useEffect(() => {
    watch.hasEmptyTray.value = areas.tray === 0;
    return () => {
      watch.hasEmptyTray.value = false;
    };
  }, [watch, areas.tray]);
  return (
    <div class="packing">
      <p>{t("watch-packing-about")}</p>
      <TrayEditor squares={squares} onChange={(drawn) => change({ squares: drawn })} />
      <fieldset class="pieces" aria-label={t("watch-packing-pieces")}>
        {PIECES.map((piece) => {
          const isChosen = pieces.includes(piece);
          const others = isChosen ? pieces.replace(piece, "") : inOrder(pieces + piece);
          return (
            <Button
              key={piece}
              label={t("watch-packing-piece", { piece, count: areaOf(piece) })}
              pressed={isChosen}
              onClick={() => change({ pieces: others })}
            >
              <Piece shape={shapeOf(piece)} />
            </Button>
          );
        })}
      </fieldset>
      <p aria-live="polite">{areas.tray > 0 ? say(balance) : t("watch-packing-empty")}</p>
      <div class="choices">
        <Checkbox
          label={t("watch-packing-reduced")}
          checked={isReduced}
          onChange={(checked) => change({ isReduced: checked })}
        />
        <Button class="small" enabled={areas.tray > 0} onClick={() => change({ squares: [] })}>
          {t("watch-packing-clear")}
        </Button>
        <Button
          class="small"
          enabled={areas.tray > 0}
          onClick={() => {
            watch.isDesigning.value = false;
          }}
        >
          {t("watch-packing-done")}
        </Button>
      </div>
    </div>
  );
}

function Piece({ shape }: { shape: Square[] }): JSX.Element {
  const [rows, cols] = extentOf(shape);
  const cells = Uint32Array.from(shape, ([row, col]) => row * cols + col);
  return (
    <svg
      viewBox={`${(cols - PIECE_ROOM) / 2} ${(rows - PIECE_ROOM) / 2} ${PIECE_ROOM} ${PIECE_ROOM}`}
      aria-hidden="true"
    >
      <path d={outline(cells, cols)} transform="scale(0.01)" />
    </svg>
  );
}

interface TrayEditorProps {
  squares: Square[];
  onChange(squares: Square[]): void;
}

/** A stroke adds squares, or removes them if it starts on one. It counts once it ends. */
function TrayEditor({ squares, onChange }: TrayEditorProps): JSX.Element {
  const [rows, cols] = useMemo((): Square => {
    const [own, across] = extentOf(squares);
    return [Math.max(own, ROWS), Math.max(across, COLS)];
  }, []);
  const [cursor, stroke] = [useSignal<Square>([0, 0]), useSignal<Set<string>>()];
  const adds = useRef(true);
  const has = new Set(squares.map(String));
  const isIn = (square: Square): boolean =>
    stroke.value?.has(String(square)) ? adds.current : has.has(String(square));
  const begin = (square: Square): void => {
    [adds.current, stroke.value] = [!has.has(String(square)), new Set([String(square)])];
  };
  const end = (): void => {
    if (stroke.value) onChange(squaresOf(rows, cols).filter(isIn));
    stroke.value = undefined;
  };
  const squareAt = ({ currentTarget, clientX, clientY }: PointerEvent): Square => {
    const toUnits = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toUnits);
    return [Math.floor(y), Math.floor(x)];
  };
  const onKey = (event: KeyboardEvent): void => {
    const [[row, col], move] = [cursor.value, MOVES[event.key]];
    if (move) cursor.value = [(row + move[0] + rows) % rows, (col + move[1] + cols) % cols];
    else if (event.key === "Enter") {
      begin(cursor.value);
      end();
    } else return;
    event.preventDefault();
  };
  return (
    <figure
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys and Enter draw in it.
      tabIndex={0}
      aria-label={t("watch-packing-tray")}
      style={{ "--rows": rows, "--cols": cols }}
      onKeyDown={onKey}
    >
      <svg
        viewBox={`-0.05 -0.05 ${cols + 0.1} ${rows + 0.1}`}
        aria-hidden="true"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          begin(squareAt(event));
        }}
        onPointerMove={(event) => {
          if (stroke.value) stroke.value = new Set(stroke.value).add(String(squareAt(event)));
        }}
        onLostPointerCapture={end}
      >
        {squaresOf(rows, cols).map(([row, col]) => (
          <rect
            key={`${row} ${col}`}
            x={col}
            y={row}
            width="1"
            height="1"
            data-in={isIn([row, col])}
          />
        ))}
        <rect class="cursor" x={cursor.value[1]} y={cursor.value[0]} width="1" height="1" />
      </svg>
    </figure>
  );
}
