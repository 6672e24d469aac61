// The whole library as one file.

import { receiveCopy } from "../../game/library/copies";
import { contentOf, isId, type KeptGame, openParsedRecord } from "../../game/library/keptGame";
import type { Library } from "../../game/library/library";
import { type Times, timeIn } from "../../game/library/times";
import type { Files } from "../../platform/files";
import type { Status } from "../../ui/status";
import { type Message, msg } from "../../wording";
import { type ImportTally, imported, notImported } from "./importNews";

const FORMAT = "hexadoku-games";
const VERSION = 3;
/** Several times what a browser will store. */
const MOST_MEBIBYTES = 20;
const TOO_LARGE = msg("import-too-large", { mebibytes: MOST_MEBIBYTES });
const MOST_GAMES = 5000;
const MOST_TIMES = 20_000;

export interface BackupNeeds {
  library: Library;
  times: Times;
}

export function exportGames({ library, times }: BackupNeeds, files: Files): void {
  const lines = (values: object[]): string =>
    values.map((each) => JSON.stringify(each)).join(",\n");
  const games = lines(library.games.value.map((kept) => ({ id: kept.id, ...kept.record() })));
  files.download(
    "hexadoku-games.json",
    `{"format":"${FORMAT}","version":${VERSION},"games":[\n${games}\n],"times":[\n${lines(times.all.value)}\n]}\n`,
  );
}

export function isBackup(text: string): boolean {
  return text.includes(`"${FORMAT}"`);
}

/**
 * Adds the file's games and times, apart from any that are here already. A game that was played on
 * elsewhere is brought up to date, or if it was played on here too, both are kept.
 */
export function importGames({ library, times }: BackupNeeds, text: string): Status {
  const file = listsIn(text);
  if (!("games" in file)) return notImported(file);
  const records = file.games;
  const known = new Set(library.games.value.map(({ game }) => contentOf(game.value)));
  const faults: ImportTally["faults"] = [];
  const added: KeptGame[] = [];
  const ids = new Set<string>();
  let [continued, diverged] = [0, 0];
  for (const [index, record] of records.entries()) {
    const opened = openParsedRecord(record);
    if ("fault" in opened) {
      faults.push({ index, ...opened });
      continue;
    }
    const { about, game } = opened;
    const { id } = Object(record);
    if (known.has(contentOf(game))) continue;
    const { kept, how } =
      isId(id) && !ids.has(id)
        ? receiveCopy(library, id, game, about)
        : { kept: library.create(game, { ...about, lineage: undefined }), how: "unknown" };
    ids.add(id);
    if (how === "newer") continued++;
    if (how === "diverged") diverged++;
    if (!kept.isKept()) added.push(kept);
  }
  library.add(...added);
  const unsaved = added.filter(({ trouble }) => trouble.value);
  const sound = file.times.flatMap((time) => timeIn(time) ?? []);
  const newTimes = sound.filter((time) => times.lacks(time));
  return imported({
    times: {
      added: newTimes.length,
      areSaved: times.add(newTimes),
      damaged: file.times.length - sound.length,
    },
    saved: added.length - unsaved.length,
    unsaved: unsaved.length,
    trouble: unsaved[0]?.trouble.value,
    continued,
    diverged,
    present: records.length - added.length - continued - faults.length,
    faults,
  });
}

export async function importFile(needs: BackupNeeds, files: Files, file: File): Promise<Status> {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) return notImported(TOO_LARGE);
  const text = await files.textOf(file);
  return text === undefined ? notImported(msg("import-not-loaded")) : importGames(needs, text);
}

/** The records of games and times, or why there are none. */
function listsIn(text: string): { games: unknown[]; times: unknown[] } | Message {
  if (text.length > MOST_MEBIBYTES * 2 ** 20) return TOO_LARGE;
  try {
    const file: Record<string, unknown> = JSON.parse(text);
    if (file.format === FORMAT && Number(file.version) > VERSION) return msg("import-newer");
    // Version 1 has no times.
    const { games, times = [] } = file;
    if (file.format === FORMAT && Array.isArray(games) && Array.isArray(times)) {
      if (games.length > MOST_GAMES) return msg("import-too-many-games", { most: MOST_GAMES });
      return times.length > MOST_TIMES
        ? msg("import-too-many-times", { most: MOST_TIMES })
        : { games, times };
    }
  } catch {
    // Text that is not JSON gets the same answer as JSON that is not ours.
  }
  return msg(isBackup(text) ? "import-damaged" : "import-other-file");
}
