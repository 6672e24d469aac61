// The whole library as one file.

import { download, textOf } from "../../platform/files";
import type { Message } from "../notices";
import { counted } from "../wording";
import { contentOf, KeptGame, openRecord } from "./keptGame";
import type { Library } from "./library";

const FORMAT = "hexadoku-games";
const VERSION = 1;
/** Several times what a browser will store. */
const MOST_MEBIBYTES = 20;
const TOO_LARGE = `The limit is ${MOST_MEBIBYTES} MiB.`;
const MOST_GAMES = 5000;

export function exportGames(library: Library): void {
  const games = library.games.value.map((kept) => kept.text()).join(",\n");
  download("hexadoku-games.json", [
    `{"format":"${FORMAT}","version":${VERSION},"games":[\n${games}\n]}\n`,
  ]);
}

export function isBackup(text: string): boolean {
  return text.includes(`"${FORMAT}"`);
}

/** Adds the file's games, apart from any that are here already. It replaces none. */
export function importGames(library: Library, text: string): Message {
  const records = recordsIn(text);
  if (typeof records === "string") return refusal(records);
  const known = new Set(library.games.value.map(({ game }) => contentOf(game.value)));
  const faults: string[] = [];
  const added: KeptGame[] = [];
  for (const [index, record] of records.entries()) {
    const opened = openRecord(JSON.stringify(record));
    if (typeof opened === "string") faults.push(`Puzzle ${index + 1} was left out. ${opened}.`);
    else if (!known.has(contentOf(opened.game)))
      added.push(new KeptGame(opened.game, opened.about));
  }
  library.add(...added);
  const present = records.length - added.length - faults.length;
  const detail = [
    present > 0 && `You had ${present} of them already.`,
    faults[0],
    faults.length > 1 && `${counted(faults.length - 1, "other")} could not be opened either.`,
  ];
  return {
    tone: faults.length > 0 ? "warning" : "good",
    headline: `Imported ${counted(added.length, "puzzle")}`,
    detail: detail.filter(Boolean).join(" "),
  };
}

export async function importFile(library: Library, file: File): Promise<Message> {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) return refusal(TOO_LARGE);
  const text = await textOf(file).catch(() => undefined);
  return text === undefined
    ? refusal("The browser could not load the file.")
    : importGames(library, text);
}

function refusal(detail: string): Message {
  return { tone: "bad", headline: "Nothing was imported", detail };
}

/** The records, or why there are none. */
function recordsIn(text: string): unknown[] | string {
  if (text.length > MOST_MEBIBYTES * 2 ** 20) return TOO_LARGE;
  try {
    const file: { format?: unknown; version?: unknown; games?: unknown } = JSON.parse(text);
    if (file.format === FORMAT && Number(file.version) > VERSION)
      return "The file is from a newer Hexadoku.";
    if (file.format === FORMAT && Array.isArray(file.games))
      return file.games.length > MOST_GAMES ? `The limit is ${MOST_GAMES} puzzles.` : file.games;
  } catch {
    // Text that is not JSON gets the same answer as JSON that is not ours.
  }
  return isBackup(text) ? "The file is damaged." : "That is not a file of exported puzzles.";
}
