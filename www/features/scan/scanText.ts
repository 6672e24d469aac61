import type { Advice } from "../../engine/scanning/types";
import { detailed, type Status } from "../../ui/status";
import { type Message, msg, sentences, type Value } from "../../wording";
import type { Sheet } from "./scanner";

const ADVICE: Record<Advice, [status: Status, withCamera?: Message]> = {
  noGrid: [detailed("warning", "scan-no-grid"), msg("scan-no-grid.camera")],
  tooSmall: [detailed("warning", "scan-too-small"), msg("scan-too-small.camera")],
  unreadable: [detailed("warning", "scan-blurred"), msg("scan-blurred.camera")],
  unknownSymbols: [detailed("warning", "scan-unknown-symbols")],
  tooFewClues: [detailed("warning", "scan-too-few-clues")],
  overlapping: [detailed("warning", "scan-overlapping")],
};

/** Cameras write JPEG or HEIC, so any other file is spared the advice on how to hold one. */
export function advice(cause: Advice, { file }: Sheet["source"]): Status {
  const [status, withCamera] = ADVICE[cause];
  return {
    ...status,
    detail: sentences(status.detail, /jpeg|hei[cf]/.test(file.type) && withCamera),
  };
}

export function reading(fraction: number): Status {
  const meter = msg("scan-percent", { percent: Math.round(100 * fraction) });
  return { tone: "plain", headline: msg("scan-reading"), meter };
}

export function failed(kind: Sheet["source"]["kind"], cause: Value): Status {
  return {
    tone: "bad",
    headline: msg("scan-failed", { kind }),
    detail: sentences(cause, msg("scan-board-unchanged")),
  };
}
