import type { Kind } from "../generated/hexadoku";
import type { AppState } from "./app";
import { STAGE } from "./hinting";

/** All that decides how a cell is drawn. Its fields are plain, so that equal looks skip a redraw. */
export interface CellLook {
  cell: number;
  name: string;
  label: string;
  kind: Kind | "example" | "forced" | "guess";
  highlight:
    | "pointed"
    | "selected"
    | "twin"
    | "place"
    | "seen"
    | "base"
    | "cover"
    | "failed"
    | undefined;
  flag: "clash" | "wrong" | "suspect" | "witness" | "open" | undefined;
  /** The pencil marks, as a bit for each symbol, and the one of them that stands out. */
  marks?: number;
  litMark?: number | undefined;
  isPrize?: boolean;
  /** The label that a repair would write here. */
  proposal: string | undefined;
  /** The label that a watched search has just taken back. */
  gone?: string | undefined;
}

type Symbols = (number | undefined)[];
/** Names with the cells that they apply to. For a cell in several, the first counts. */
type Layers<Name> = [Name, Iterable<number | undefined> | undefined][];

export function cellLooks(app: AppState): CellLook[] {
  const { board, checking, lesson } = app;
  if (board.isWatched.value) return watchedLooks(app);
  const labels = board.labels.value;
  const symbols = shownSymbols(app);
  const lit = litSymbol(app, symbols);
  const [highlightOf, flagOf] = [flatten(highlights(app, symbols, lit)), flatten(flags(app))];
  const proposals = new Map(
    checking.markedRepairs.value.toReversed().map(({ cell, symbol }) => [cell, labels[symbol]]),
  );
  return board.view.value.cells.map(({ kind, marks, isPrize }, cell) => ({
    cell,
    name: board.cellName(cell),
    label: labels[symbols[cell] ?? -1] ?? "",
    kind: kind === "blank" && symbols[cell] !== undefined ? "example" : kind,
    highlight: highlightOf.get(cell),
    flag: flagOf.get(cell),
    // A hint's evidence draws the candidates that matter in their place.
    marks: lesson.told.value || symbols[cell] !== undefined ? 0 : marks,
    litMark: lit !== undefined && (marks >> lit) & 1 ? lit : undefined,
    isPrize,
    proposal: proposals.get(cell),
  }));
}

/** The clues, and the search's placements in place of the player's entries. */
function watchedLooks({ board, cursor, lesson, watching }: AppState): CellLook[] {
  const labels = board.labels.value;
  const frame = watching.frame.value;
  const event = watching.isRushing.value ? undefined : frame;
  const [forced, guessed, gone] = [frame?.forced, frame?.guessed, event?.takenBack].map(
    (pairs) => new Map(pairs),
  );
  const highlightOf = flatten<CellLook["highlight"]>([
    ["pointed", watching.pointed.value?.cells ?? [lesson.pointedCell.value]],
    ["selected", [event?.latest]],
    [event?.isDeadEnd ? "failed" : "seen", event?.itemCells],
    ["twin", [cursor.cell.value]],
  ]);
  return board.view.value.cells.map(({ kind, symbol }, cell) => {
    const placed = forced?.get(cell) ?? guessed?.get(cell);
    const placedKind = guessed?.has(cell) ? "guess" : "forced";
    return {
      cell,
      name: board.cellName(cell),
      label: labels[(kind === "clue" ? symbol : placed) ?? -1] ?? "",
      kind: kind === "clue" ? kind : placed === undefined ? "blank" : placedKind,
      highlight: highlightOf.get(cell),
      flag: undefined,
      proposal: undefined,
      gone: labels[gone?.get(cell) ?? -1],
    };
  });
}

/** The board's symbols, and in its blanks those of a preview or a walk. */
function shownSymbols({ board, checking, walking }: AppState): Symbols {
  const symbols = board.view.value.cells.map(
    ({ symbol }, cell) => symbol ?? checking.preview.value?.[cell],
  );
  for (const [cell, symbol] of walking.passed.value.flatMap(({ place }) => place))
    symbols[cell] = symbol;
  return symbols;
}

function litSymbol({ cursor, lesson, spotlight }: AppState, symbols: Symbols): number | undefined {
  if (lesson.step.value) return undefined;
  const [selected, other] = cursor.cells.value;
  return spotlight.symbol.value ?? (other === undefined ? symbols[selected ?? -1] : undefined);
}

function highlights(
  { board, checking, cursor, lesson, spotlight }: AppState,
  symbols: Symbols,
  lit: number | undefined,
): Layers<CellLook["highlight"]> {
  const repair = checking.pointedRepair.value;
  const selected = cursor.cells.value;
  const first: Layers<CellLook["highlight"]> = [
    ["pointed", [repair?.cell, repair?.from, lesson.pointedCell.value]],
  ];
  const [step, told] = [lesson.step.value, lesson.told.value];
  // The selection's shading would muddle a hint's.
  if (step)
    return [
      ...first,
      ["base", told ? told.bases : step.focus],
      ["cover", told?.covers],
      ["selected", told ? [] : selected],
    ];
  const twins = symbols.flatMap((symbol, cell) =>
    symbol !== undefined && symbol === lit ? [cell] : [],
  );
  const showsHouses = selected.length === 1 && spotlight.symbol.value === undefined;
  return [
    ...first,
    ["place", spotlight.places.value],
    ["selected", selected],
    ["twin", twins],
    ["seen", showsHouses ? board.game.cellsSeenBy(cursor.here()) : []],
  ];
}

function flags({
  assisting,
  board,
  checking,
  hinting,
  lesson,
}: AppState): Layers<CellLook["flag"]> {
  const report = checking.report.value;
  return [
    ["wrong", hinting.stage.value > STAGE.where ? hinting.mistakes.value : []],
    ["wrong", assisting.knownMistakes.value],
    ["clash", board.clashes.value],
    ["suspect", checking.markedRepairs.value.map(({ cell, from }) => from ?? cell)],
    ["suspect", report?.suspects],
    ["witness", lesson.told.value?.witnesses],
    ["open", checking.isJustBegun.value ? [] : report?.open],
  ];
}

function flatten<Name>(layers: Layers<Name>): Map<number | undefined, Name> {
  return new Map(
    layers
      .toReversed()
      .flatMap(([name, cells]) => [...(cells ?? [])].map((cell) => [cell, name] as const)),
  );
}
