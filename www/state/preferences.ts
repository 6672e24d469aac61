import { type Signal, signal } from "@preact/signals";
import { readStored, store } from "../platform/storage";

const KEY = "preferences";
const VERSION = 1;
const DEFAULTS = { showsTimer: true, tidiesMarks: true, checksEntries: false, runsOn: true };

export type Preference = keyof typeof DEFAULTS;

function stored(): Record<string, unknown> {
  try {
    return { ...JSON.parse(readStored(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** The player's choices, which hold for every game. */
export class Preferences {
  private readonly chosen: Signal<Record<string, unknown>> = signal(stored());

  get(name: Preference): boolean {
    const value = this.chosen.value[name];
    return typeof value === "boolean" ? value : DEFAULTS[name];
  }

  set(name: Preference, value: boolean): void {
    this.chosen.value = { ...this.chosen.value, [name]: value };
    // What another tab or a newer version has stored is kept.
    store(KEY, JSON.stringify({ version: VERSION, ...stored(), [name]: value }));
  }
}
