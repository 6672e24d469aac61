import { type Signal, signal } from "@preact/signals";
import { type Alphabet, preferredAlphabet } from "../engine/wasm";
import type { Store } from "../platform/storage";

const KEY = "preferences";
const VERSION = 1;
const DEFAULTS = {
  showsTimer: true,
  tidiesMarks: true,
  checksEntries: false,
  runsOn: true,
  isSymbolFirst: false,
};
export const THEMES = ["system", "light", "dark"] as const;

export type Preference = keyof typeof DEFAULTS;
export type Theme = (typeof THEMES)[number];

/** The player's choices, which hold for every game. */
export class Preferences {
  private readonly chosen: Signal<Record<string, unknown>>;

  constructor(private readonly storage: Store) {
    this.chosen = signal(this.stored());
  }

  get(name: Preference): boolean {
    const value = this.chosen.value[name];
    return typeof value === "boolean" ? value : DEFAULTS[name];
  }

  set(name: Preference, value: boolean): void {
    this.store(name, value);
  }

  theme(): Theme {
    return THEMES.find((theme) => theme === this.chosen.value.theme) ?? "system";
  }

  chooseTheme(theme: Theme): void {
    this.store("theme", theme);
  }

  /** A tag, or undefined to follow the browser. */
  language(): string | undefined {
    const { language } = this.chosen.value;
    return typeof language === "string" ? language : undefined;
  }

  chooseLanguage(tag: string | undefined): void {
    this.store("language", tag);
  }

  /** `shown` is the alphabet of a board of that size, which counts after any that was chosen. */
  alphabetFor(side: number, shown?: Alphabet): Alphabet {
    return preferredAlphabet(side, [...this.alphabets(), ...(shown ? [shown] : [])]);
  }

  chooseAlphabet(alphabet: Alphabet): void {
    this.store("alphabets", [...new Set([alphabet, ...this.alphabets()])]);
  }

  /** The latest choice comes first. */
  private alphabets(): string[] {
    const { alphabets } = this.chosen.peek();
    return Array.isArray(alphabets) ? alphabets.map(String) : [];
  }

  private store(name: string, value: unknown): void {
    this.chosen.value = { ...this.chosen.peek(), [name]: value };
    // What another tab or a newer version has stored is kept.
    this.storage.write(KEY, JSON.stringify({ version: VERSION, ...this.stored(), [name]: value }));
  }

  private stored(): Record<string, unknown> {
    try {
      return { ...JSON.parse(this.storage.read(KEY) ?? "{}") };
    } catch {
      return {};
    }
  }
}
