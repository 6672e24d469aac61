import type { GameView } from "../../engine/wasm";
import { givensOf } from "../../game/names";
import type { StorageTrouble } from "../../platform/storage";
import { plural, sentences } from "../../ui/format";
import type { Question, Status } from "../../ui/status";

export const TROUBLES: Record<StorageTrouble, string> = {
  full: "Your moves are not being saved: the browser’s storage is full. Delete a puzzle, or export.",
  blocked: "Your moves are not being saved: the browser blocks storage. Export before you leave.",
};

export const PARTED = "Another tab changed this game too, so both versions are kept.";

export const EXPORT_FIRST =
  "Safari clears a site’s storage after seven days without a visit, and on an iPhone the installed app starts empty. Export your puzzles first.";

export const DELETE_FOR_GOOD: Question = {
  title: "Delete it for good?",
  detail: "A later version might be able to open it. You can download it first.",
  yes: "Delete it",
  no: "Keep it",
};

export function setAside(count: number): string {
  return plural(
    count,
    "# saved puzzle could not be opened.",
    "# saved puzzles could not be opened.",
  );
}

export function progressOf(view: GameView): string {
  const { clueCount, entryCount, cells, standing } = view;
  return {
    fresh: givensOf(view),
    underWay: `${entryCount} of ${cells.length - clueCount} filled`,
    won: "Finished",
    shown: "Solution shown",
  }[standing];
}

export function notImported(cause: string): Status {
  return { tone: "bad", headline: "Nothing was imported", detail: cause };
}

export interface ImportTally {
  saved: number;
  /** Opened, but refused by the browser's storage. */
  unsaved: number;
  trouble: StorageTrouble | undefined;
  /** Here already, and given the moves that were made elsewhere. */
  continued: number;
  present: number;
  faults: { index: number; fault: string }[];
  times: { added: number; areSaved: boolean; damaged: number };
}

const UNSAVED: Record<StorageTrouble, string> = {
  full: "The browser’s storage is full, so what is not saved lasts only while this tab is open. Keep the file.",
  blocked:
    "The browser blocks storage, so what is not saved lasts only while this tab is open. Keep the file.",
};

export function imported({
  saved,
  unsaved,
  trouble,
  continued,
  present,
  faults,
  times,
}: ImportTally): Status {
  const [first, ...others] = faults;
  return {
    tone: trouble ? "bad" : first || times.damaged > 0 || !times.areSaved ? "warning" : "good",
    headline: trouble
      ? plural(unsaved, "# puzzle could not be saved", "# puzzles could not be saved")
      : plural(saved + continued, "Imported # puzzle", "Imported # puzzles"),
    detail: sentences(
      trouble && UNSAVED[trouble],
      trouble && saved > 0 && plural(saved, "# other was saved.", "# others were saved."),
      continued > 0 &&
        plural(
          continued,
          "# of your games got its later moves.",
          "# of your games got their later moves.",
        ),
      present > 0 && `You had ${present} of them already.`,
      times.added > 0 && plural(times.added, "Added # time.", "Added # times."),
      !times.areSaved && "The times could not all be saved.",
      times.damaged > 0 &&
        plural(times.damaged, "# damaged time was left out.", "# damaged times were left out."),
      first && `Puzzle ${first.index + 1} was left out.`,
      first?.fault,
      others.length > 0 &&
        plural(
          others.length,
          "# other could not be opened either.",
          "# others could not be opened either.",
        ),
    ),
  };
}
