// Pictures of the built-in problems. They take only the pointer: the keyboard uses the matrix
// beside them.

import type { JSX } from "preact";
import { outline } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import { t } from "../../wording";
import { coverings, type Drawn } from "./highlights";
import { Label } from "./Label";
import { squaresOf } from "./problems";
import type { Watch } from "./watch";

interface PictureProps {
  watch: Watch;
  drawn: Drawn;
  rows: number;
  cols: number;
}

export const PICTURES = { flower: Flower, chessboard: Chessboard, tray: Tray };

const QUEEN = "M.24 .8h.52v-.1l.1-.42-.19.22L.5 .17.33 .5.14 .28l.1.42z";

/** The seventh disc is the middle one. */
function discAt(item: number): [number, number] {
  const angle = (item * Math.PI) / 3;
  return item === 6 ? [0, 0] : [Math.sin(angle), -Math.cos(angle)];
}

function band(items: number[] = []): string {
  return `M${items.map(discAt).join("L")}`;
}

function Flower({ watch, drawn }: PictureProps): JSX.Element {
  const [[names, options], highlights, { pointing }] = [drawn, watch.highlights.value, watch];
  const counts = coverings(drawn, highlights.placed);
  const [pointed, isPicking] = [pointing.option.value, !watch.shows("search")];
  return (
    <div class="depiction flower" onPointerLeave={pointing.leave}>
      <svg viewBox="-1.45 -1.55 2.9 3.1" role="img" aria-label={t("watch-flower")}>
        {highlights.placed.map((option) => (
          <path
            key={option}
            class="band"
            d={band(options[option])}
            data-state={highlights.stateOf(option)}
          />
        ))}
        {pointed !== undefined && (
          <path class="band" d={band(options[pointed])} data-state="pointed" />
        )}
        {names.map((name, item) => {
          const option = highlights.placed.find((each) => options[each]?.includes(item));
          const isWrong =
            (counts[item] ?? 0) > 1 || (highlights.isDeadEnd === true && highlights.item === item);
          return (
            <g
              key={name}
              transform={`translate(${discAt(item)})`}
              data-wrong={isWrong}
              data-lit={item === (pointing.item.value ?? highlights.item)}
              onPointerEnter={() => pointing.at(option === undefined ? { item } : { option })}
            >
              <circle r="0.3" />
              <Label x={0} y={0} size={0.36}>
                {name}
              </Label>
            </g>
          );
        })}
      </svg>
      <div class="tiles">
        {options.map((items, option) => (
          <span
            key={option}
            data-state={highlights.stateOf(option)}
            data-lit={option === pointed}
            onPointerEnter={() => pointing.at({ option })}
          >
            <Button
              label={t("watch-tile", {
                number: option + 1,
                items: items.map((item) => names[item] ?? ""),
              })}
              pressed={isPicking ? highlights.placed.includes(option) : undefined}
              onClick={() => (isPicking ? watch.pick(option) : pointing.at({ option }))}
            >
              {option + 1}
              <svg viewBox="-1.4 -1.5 2.8 3" aria-hidden="true">
                {names.map((name, item) => (
                  <circle key={name} transform={`translate(${discAt(item)})`} r="0.3" />
                ))}
                <path class="band" d={band(items)} />
              </svg>
            </Button>
          </span>
        ))}
      </div>
    </div>
  );
}

function Chessboard({ watch, drawn: [, options], rows, cols }: PictureProps): JSX.Element {
  const [highlights, { pointing }] = [watch.highlights.value, watch];
  const item = pointing.item.value ?? highlights.item;
  const isFailed = highlights.isDeadEnd === true && item === highlights.item;
  return (
    // WebKit would size an SVG that is itself in the grid by its width alone.
    <div class="depiction">
      <svg
        class="chessboard"
        viewBox={`-0.05 -0.05 ${cols + 0.1} ${rows + 0.1}`}
        role="img"
        aria-label={t("watch-chessboard", { placed: highlights.placed.length, queens: rows })}
        onPointerLeave={pointing.leave}
      >
        {squaresOf(rows, cols).map(([row, col], option) => {
          const state = highlights.stateOf(option);
          return (
            <g
              key={option}
              transform={`translate(${col} ${row})`}
              data-state={state}
              data-lit={option === pointing.option.value}
              onPointerEnter={() => pointing.at({ option })}
            >
              <rect width="1" height="1" data-dark={(row + col) % 2 === 1} />
              {item !== undefined && options[option]?.includes(item) && (
                <rect class="lane" width="1" height="1" data-wrong={isFailed} />
              )}
              {state === "out" ? (
                <path class="cross" d="M.42 .42l.16.16m0-.16l-.16.16" />
              ) : (
                <path class="queen" d={QUEEN} />
              )}
            </g>
          );
        })}
        <rect class="edge" width={cols} height={rows} />
      </svg>
    </div>
  );
}

function Tray({ watch, drawn: [names, options], rows, cols }: PictureProps): JSX.Element {
  const [highlights, { pointing }] = [watch.highlights.value, watch];
  const pointed = pointing.option.value;
  const piece = (option: number, state: string): JSX.Element => {
    const [name = 0, ...squares] = options[option] ?? [];
    const middle = squares[2] ?? 0;
    return (
      <g
        key={`${option} ${state}`}
        class="pentomino"
        data-state={state}
        onPointerEnter={() => pointing.at({ option })}
      >
        <path d={outline(Uint32Array.from(squares), cols)} transform="scale(0.01)" />
        <Label x={(middle % cols) + 0.5} y={Math.floor(middle / cols) + 0.5} size={0.6}>
          {names[name]}
        </Label>
      </g>
    );
  };
  return (
    <svg
      class="depiction tray"
      viewBox={`-0.05 -0.05 ${cols + 0.1} ${rows + 0.1}`}
      role="img"
      aria-label={t("watch-tray", { placed: highlights.placed.length })}
      onPointerLeave={pointing.leave}
    >
      {squaresOf(rows, cols).map(([row, col], item) => (
        <rect
          key={item}
          x={col}
          y={row}
          width="1"
          height="1"
          data-lit={item === (pointing.item.value ?? highlights.item)}
          data-wrong={highlights.isDeadEnd === true && item === highlights.item}
          onPointerEnter={() => pointing.at({ item })}
        />
      ))}
      <rect class="edge" width={cols} height={rows} />
      {highlights.placed.map((option) => piece(option, highlights.stateOf(option)))}
      {pointed !== undefined && piece(pointed, "pointed")}
    </svg>
  );
}
