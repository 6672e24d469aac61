// What the player is told after an import.

import type { StorageTrouble } from "../../platform/storage";
import type { Status } from "../../ui/status";
import { msg, sentences, type Value } from "../../wording";

export interface ImportTally {
  saved: number;
  /** Opened, but refused by the browser's storage. */
  unsaved: number;
  trouble: StorageTrouble | undefined;
  /** Here already, and given the moves that were made elsewhere. */
  continued: number;
  /** Played on both here and elsewhere, and so saved as a further game. */
  diverged: number;
  present: number;
  faults: { index: number; fault: Value }[];
  times: { added: number; areSaved: boolean; damaged: number };
}

export function notImported(cause: Value): Status {
  return { tone: "bad", headline: msg("import-nothing"), detail: cause };
}

export function imported({
  saved,
  unsaved,
  trouble,
  continued,
  diverged,
  present,
  faults,
  times,
}: ImportTally): Status {
  const [first, ...others] = faults;
  return {
    tone: trouble ? "bad" : first || times.damaged > 0 || !times.areSaved ? "warning" : "good",
    headline: trouble
      ? msg("import-unsaved", { count: unsaved })
      : msg("import-done", { count: saved + continued }),
    detail: sentences(
      trouble && msg(`import-storage-${trouble}`),
      trouble && saved > 0 && msg("import-others-saved", { count: saved }),
      continued > 0 && msg("import-continued", { count: continued }),
      diverged > 0 && msg("import-diverged", { count: diverged }),
      present > 0 && msg("import-present", { count: present }),
      times.added > 0 && msg("import-times-added", { count: times.added }),
      !times.areSaved && msg("import-times-unsaved"),
      times.damaged > 0 && msg("import-times-damaged", { count: times.damaged }),
      first && msg("import-left-out", { number: first.index + 1 }),
      first?.fault,
      others.length > 0 && msg("import-others-left-out", { count: others.length }),
    ),
  };
}
