// Pictures of the built-in problems. They take only the pointer: the keyboard uses the matrix
// beside them.

import type { JSX } from "preact";
import { outline } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import { t } from "../../wording";
import { coverings, type Drawn } from "./highlights";
import { Label } from "./Label";
import { type Packing, squaresOf } from "./packing";
import { WORDS, wordOf } from "./problems";
import type { Watch } from "./watch";

interface PictureProps {
  watch: Watch;
  drawn: Drawn;
  rows: number;
  cols: number;
  packing?: Packing;
}

export const PICTURES = { flower: Flower, chessboard: Chessboard, tray: Tray, words: WordSquare };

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

/** Where the squares are items that queens may share, each shows how many do. */
function Chessboard({ watch, drawn, rows, cols }: PictureProps): JSX.Element {
  const [[, options], highlights, { pointing }] = [drawn, watch.highlights.value, watch];
  const multiplicities = watch.programme.reading.view.value?.multiplicities;
  const counts = multiplicities && coverings(drawn, highlights.placed);
  const queens = multiplicities?.at(-1)?.[0] ?? rows;
  const item = pointing.item.value ?? highlights.item;
  const isFailed = highlights.isDeadEnd === true && item === highlights.item;
  return (
    // WebKit would size an SVG that is itself in the grid by its width alone.
    <div class="depiction">
      <svg
        class="chessboard"
        viewBox={`-0.05 -0.05 ${cols + 0.1} ${rows + 0.1}`}
        role="img"
        aria-label={t("watch-chessboard", { placed: highlights.placed.length, queens })}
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
              {item !== undefined &&
                (counts ? item === option : options[option]?.includes(item)) && (
                  <rect class="lane" width="1" height="1" data-wrong={isFailed} />
                )}
              {state !== "out" && <path class="queen" d={QUEEN} />}
              {state === "out" && !counts && (
                <path class="cross" d="M.42 .42l.16.16m0-.16l-.16.16" />
              )}
              {!!counts?.[option] && !highlights.placed.includes(option) && (
                <Label class="count" x={0.5} y={0.5} size={0.5}>
                  {String(counts[option])}
                </Label>
              )}
            </g>
          );
        })}
        <rect class="edge" width={cols} height={rows} />
      </svg>
    </div>
  );
}

function WordSquare({ watch, rows, cols }: PictureProps): JSX.Element {
  const [highlights, { pointing }] = [watch.highlights.value, watch];
  const pointed = pointing.option.value;
  const shown = [...highlights.placed, ...(pointed === undefined ? [] : [pointed])];
  const stateOf = (option: number): string =>
    highlights.placed.includes(option) ? highlights.stateOf(option) : "pointed";
  // The lines are the first items: three across, and three down.
  const item = pointing.item.value ?? highlights.item;
  const isLit = (row: number, col: number): boolean =>
    item === row || item === rows + col || item === rows + cols + row * cols + col;
  return (
    <div class="depiction word-square">
      <svg
        viewBox={`-0.05 -0.05 ${cols + 0.1} ${rows + 0.1}`}
        role="img"
        aria-label={t("watch-word-square", {
          words: highlights.placed.map((option) => wordOf(option).word),
        })}
      >
        {squaresOf(rows, cols).map(([row, col]) => {
          const placeIn = (option: number): number =>
            wordOf(option).squares.map(String).indexOf(`${row},${col}`);
          const option = shown.find((each) => placeIn(each) >= 0);
          return (
            <g
              key={`${row} ${col}`}
              data-state={option === undefined ? undefined : stateOf(option)}
            >
              <rect
                x={col}
                y={row}
                width="1"
                height="1"
                data-lit={isLit(row, col)}
                data-wrong={
                  highlights.isDeadEnd === true && item === highlights.item && isLit(row, col)
                }
              />
              <Label x={col + 0.5} y={row + 0.5} size={0.62}>
                {option === undefined ? undefined : wordOf(option).word[placeIn(option)]}
              </Label>
            </g>
          );
        })}
        <rect class="edge" width={cols} height={rows} />
      </svg>
      <ul lang="en">
        {WORDS.map((word) => {
          const option = shown.find((each) => wordOf(each).word === word);
          return (
            <li key={word} data-state={option === undefined ? undefined : stateOf(option)}>
              {word}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Tray({ watch, drawn: [names, options], rows, cols, packing }: PictureProps): JSX.Element {
  const [highlights, { pointing }] = [watch.highlights.value, watch];
  const [pointed, squares] = [pointing.option.value, packing?.squares ?? []];
  const cells = squares.map(([row, col]) => row * cols + col);
  const piece = (option: number, state: string): JSX.Element | false => {
    const [name = 0, ...items] = options[option] ?? [];
    const laid = items.flatMap((item) => cells[item] ?? []);
    const middle = laid[2] ?? 0;
    return (
      laid.length > 0 && (
        <g
          key={`${option} ${state}`}
          class="pentomino"
          data-state={state}
          onPointerEnter={() => pointing.at({ option })}
        >
          <path d={outline(Uint32Array.from(laid), cols)} transform="scale(0.01)" />
          <Label x={(middle % cols) + 0.5} y={Math.floor(middle / cols) + 0.5} size={0.6}>
            {names[name]}
          </Label>
        </g>
      )
    );
  };
  return (
    <svg
      class="depiction tray"
      viewBox={`-0.05 -0.05 ${cols + 0.1} ${rows + 0.1}`}
      role="img"
      aria-label={t("watch-tray", {
        placed: highlights.placed.length,
        pieces: packing?.pieces.length ?? 0,
      })}
      onPointerLeave={pointing.leave}
    >
      {squares.map(([row, col], item) => (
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
      <path class="edge" d={outline(Uint32Array.from(cells), cols)} transform="scale(0.01)" />
      {highlights.placed.map((option) => piece(option, highlights.stateOf(option)))}
      {pointed !== undefined && piece(pointed, "pointed")}
    </svg>
  );
}
