// From a reading to a game: a new one, or the player's own brought up to date.

import type { Scan } from "../../engine/scanning/types";
import { Game, type GameView } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Games } from "../../game/games";
import type { KeptGame } from "../../game/library/keptGame";
import type { Library } from "../../game/library/library";
import type { Times } from "../../game/library/times";
import type { Navigation } from "../../game/navigation";
import type { Preferences } from "../../game/preferences";
import { areOfOneGrid } from "./corners";
import { type Query, subjectOf } from "./doubts";
import type { Framed, Scanned, Scanner } from "./scanner";

/** A reading in which a larger share of the clues differ could be another puzzle. */
const MOST_MISREAD = 0.1;

export interface AdoptingNeeds {
  board: Board;
  games: Games;
  library: Library;
  navigation: Navigation;
  preferences: Preferences;
  scanner: Scanner;
  times: Times;
}

/** Puts the reading's game on the board, over its picture. */
export function adopt(needs: AdoptingNeeds, framed: Framed, scan: Scan): void {
  const { board, games, library, scanner } = needs;
  const earlier = scanner.latest.value;
  if (earlier && isRepeat(scanner.current.value, framed, scan)) {
    scanner.open({ ...earlier, ...framed });
    return;
  }
  const superseded = earlier && isSuperseded(games, earlier, framed) ? earlier.kept : undefined;
  const { game, queries } = gameIn(scan);
  const others = [board.kept.value, ...library.games.value].filter(
    (kept) => kept.isKept() && kept !== superseded,
  );
  const known = gameOfPuzzle(others, game, queries);
  const kept = known ?? games.create(game);
  scanner.open({ ...framed, scan, kept, wasKnown: known !== undefined }, () => {
    if (superseded) library.remove(superseded);
    board.setAlphabet(scan.alphabet);
    library.describe(kept, { unread: scan.unread ?? undefined });
    if (known) catchUp(needs, game, queries);
    else scanner.doubts.raise(queries);
  });
}

/** The same reading again leads back to its game, with all that was mended there. */
function isRepeat(current: Scanned | undefined, { sheet }: Framed, scan: Scan): boolean {
  return (
    current?.sheet === sheet &&
    current.scan?.line === scan.line &&
    current.scan.progress === scan.progress
  );
}

/** A better reading of the same grid replaces the last one's game, if that holds no work. */
function isSuperseded(games: Games, earlier: Scanned, { corners, sheet }: Framed): boolean {
  return (
    earlier.sheet.source === sheet.source &&
    earlier.sheet.page === sheet.page &&
    areOfOneGrid(earlier.corners, corners) &&
    !earlier.wasKnown &&
    games.isUntouched(earlier.kept)
  );
}

/** The game that the reading shows. An entry in a doubtful cell is left out, and becomes a guess. */
function gameIn({ alphabet, doubts, line, progress }: Scan): { game: Game; queries: Query[] } {
  const game = new Game(line, alphabet);
  if (!progress) return { game, queries: doubts };
  const read = new Game(line, alphabet);
  read.receive(progress);
  const { cells } = read.view();
  const queries = doubts.map((doubt): Query => {
    const { kind, symbol } = cells[doubt.cell] ?? {};
    return kind === "entry" && subjectOf(doubt) === "symbol" ? { ...doubt, guess: symbol } : doubt;
  });
  read.play({ kind: "erase", cells: guessedCells(queries) });
  game.receive(read.progress());
  read.free();
  return { game, queries };
}

/** The latest game with these clues, or else one under way that differs only by a misreading. */
function gameOfPuzzle(games: KeptGame[], read: Game, queries: Query[]): KeptGame | undefined {
  const seen = read.view();
  const isNear = ({ cells, empty, puzzle, standing }: GameView): boolean => {
    // Without play there is nothing to bring up to date, and the new clues may be the better ones.
    if (standing === "fresh" || empty !== seen.empty) return false;
    const differing = [...cells.keys()].filter((cell) => puzzle[cell] !== seen.puzzle[cell]);
    const isExcused = (cell: number): boolean =>
      cells[cell]?.symbol === seen.cells[cell]?.symbol ||
      queries.some((query) => query.cell === cell);
    return differing.length <= MOST_MISREAD * seen.clueCount && differing.every(isExcused);
  };
  return (
    games.find(({ game }) => game.value.puzzle() === seen.puzzle) ??
    games.find(({ game }) => isNear(game.value.view()))
  );
}

/** Brings the board's game up to date, and asks about the writing that it could not take over. */
function catchUp(needs: AdoptingNeeds, read: Game, queries: Query[]): void {
  const { board, preferences, scanner, times } = needs;
  const { doubts } = scanner;
  const { cells: seen, entryCount } = read.view();
  const unclear = guessedCells(queries);
  if (entryCount + unclear.length === 0) {
    doubts.raise(queries);
    return;
  }
  times.forfeit("cameWithEntries");
  doubts.keepAnswers();
  const answers = doubts.all.value.filter(({ isConfirmed }) => isConfirmed);
  if (board.play(board.game.wayToCatchUp(read.progress(), unclear, preferences.get("tidiesMarks"))))
    scanner.caughtUp.value = board.view.value;

  const { cells } = board.view.value;
  const isAnswered = ({ cell, guess }: Query): boolean =>
    guess !== undefined &&
    cells[cell]?.kind === "entry" &&
    (cells[cell].symbol === guess ||
      answers.some((answer) => answer.cell === cell && answer.guess === guess));
  const disputed = seen.flatMap(({ kind, symbol }, cell): Query[] =>
    kind === "entry" && cells[cell]?.kind === "entry" && cells[cell].symbol !== symbol
      ? [{ cell, reason: "entry", guess: symbol }]
      : [],
  );
  // The game's own clues are trusted, so a doubtful symbol in any other cell is probably an entry.
  const asked = queries.map((query) => {
    const isOpen = subjectOf(query) === "symbol" && cells[query.cell]?.kind !== "clue";
    return { ...query, guess: isOpen ? (query.guess ?? seen[query.cell]?.symbol) : undefined };
  });
  doubts.raise([...asked, ...disputed]);
  doubts.setConfirmed(doubts.open.value.filter(isAnswered), true);
}

function guessedCells(queries: Query[]): number[] {
  return queries.flatMap(({ cell, guess }) => (guess === undefined ? [] : [cell]));
}
