// The whole library as one file.

import { contentOf, type KeptGame, openRecord } from "../../game/library/keptGame";
import type { Library } from "../../game/library/library";
import type { Files } from "../../platform/files";
import type { Message } from "../../ui/message";
import { type ImportTally, imported, notImported } from "./text";

const FORMAT = "hexadoku-games";
const VERSION = 1;
/** Several times what a browser will store. */
const MOST_MEBIBYTES = 20;
const TOO_LARGE = `The limit is ${MOST_MEBIBYTES} MiB.`;
const MOST_GAMES = 5000;

export function exportGames(library: Library, files: Files): void {
  const games = library.games.value.map((kept) => kept.text()).join(",\n");
  files.download(
    "hexadoku-games.json",
    `{"format":"${FORMAT}","version":${VERSION},"games":[\n${games}\n]}\n`,
  );
}

export function isBackup(text: string): boolean {
  return text.includes(`"${FORMAT}"`);
}

/** Adds the file's games, apart from any that are here already. It replaces none. */
export function importGames(library: Library, text: string): Message {
  const records = recordsIn(text);
  if (typeof records === "string") return notImported(records);
  const known = new Set(library.games.value.map(({ game }) => contentOf(game.value)));
  const faults: ImportTally["faults"] = [];
  const added: KeptGame[] = [];
  for (const [index, record] of records.entries()) {
    const opened = openRecord(JSON.stringify(record));
    if (typeof opened === "string") faults.push({ index, fault: opened });
    else if (!known.has(contentOf(opened.game)))
      added.push(library.create(opened.game, opened.about));
  }
  library.add(...added);
  const unsaved = added.filter(({ trouble }) => trouble.value);
  return imported({
    saved: added.length - unsaved.length,
    unsaved: unsaved.length,
    trouble: unsaved[0]?.trouble.value,
    present: records.length - added.length - faults.length,
    faults,
  });
}

export async function importFile(library: Library, files: Files, file: File): Promise<Message> {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) return notImported(TOO_LARGE);
  const text = await files.textOf(file);
  return text === undefined
    ? notImported("The browser could not load the file.")
    : importGames(library, text);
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
