import { batch, signal } from "@preact/signals";
import type { Address } from "../platform/address";
import type { Device } from "../platform/device";
import type { Store } from "../platform/storage";
import { detailed, type Status } from "../ui/status";
import { Catalogue } from "../wording/catalogue";
import { inUse } from "../wording/language";
import { type CatalogueFile, fetchCatalogue, LANGUAGES } from "../wording/load";
import { bestMatch, localeFor } from "../wording/matching";
import type { Preferences } from "./preferences";

const TAGS = Object.keys(LANGUAGES);
const LAST_RESORT = "en";
/** The tab's key for the language that a link asked for. The page rewrites its address without it. */
const LINKED = "language";

interface Needs {
  address: Address;
  device: Device;
  preferences: Preferences;
  /** Without it, only the present address can ask for a language. */
  tabStorage?: Store;
}

/** Which language the page speaks: a link's, or else the setting, or else the browser's. */
export class LanguageChoice {
  /** The link's or the player's choice, even while it is fetched. Undefined follows the browser. */
  readonly chosen = signal<string>();
  /** Set if the latest choice could not be fetched. */
  readonly trouble = signal<Status>();
  /** The catalogue in use. */
  readonly file = signal<CatalogueFile>();
  /** The choice that the page is following. */
  private settled: string | undefined;
  private changes = 0;

  constructor(private readonly needs: Needs) {}

  /** Any language is better than no page, so it leaves `inUse` empty only if none can be had. */
  async start(): Promise<void> {
    const { address, preferences, tabStorage } = this.needs;
    const linked = bestMatch(TAGS, [address.language(), tabStorage?.read(LINKED)]);
    if (linked) tabStorage?.write(LINKED, linked);
    const choice = bestMatch(TAGS, [linked, preferences.language()]);
    address.onLanguage((asked) => {
      const tag = bestMatch(TAGS, [asked]);
      if (tag) void this.change(tag, () => tabStorage?.write(LINKED, tag));
    });
    const wanted = choice ?? this.ofBrowser();
    for (const tag of new Set([wanted, this.ofBrowser(), LAST_RESORT, ...TAGS])) {
      const file = await fetchCatalogue(tag);
      // A link that was followed meanwhile has had its way.
      if (inUse.peek()) return;
      if (!file) continue;
      this.speak(tag, file, tag === wanted ? choice : tag);
      if (tag !== wanted) this.trouble.value = notFetched(wanted);
      return;
    }
  }

  /** The player's choice, which overrides a link's. It is stored once it has taken effect. */
  choose(tag: string | undefined): Promise<void> {
    return this.change(tag, () => {
      this.needs.tabStorage?.remove(LINKED);
      this.needs.preferences.chooseLanguage(tag);
    });
  }

  ofBrowser(): string {
    return bestMatch(TAGS, this.needs.device.languages()) ?? LAST_RESORT;
  }

  private async change(choice: string | undefined, remember: () => void): Promise<void> {
    const change = ++this.changes;
    const tag = choice ?? this.ofBrowser();
    this.chosen.value = choice;
    this.trouble.value = undefined;
    const file = tag === inUse.peek()?.tag ? this.file.peek() : await fetchCatalogue(tag);
    if (change !== this.changes) return;
    if (file) {
      remember();
      this.speak(tag, file, choice);
    } else {
      this.chosen.value = this.settled;
      this.trouble.value = notFetched(tag);
    }
  }

  private speak(tag: string, file: CatalogueFile, choice: string | undefined): void {
    this.settled = choice;
    batch(() => {
      this.chosen.value = choice;
      this.file.value = file;
      inUse.value = new Catalogue(tag, file.text, localeFor(tag, this.needs.device.languages()));
    });
  }
}

function notFetched(tag: string): Status {
  return detailed("bad", "language-not-fetched", { language: LANGUAGES[tag]?.name ?? tag });
}
