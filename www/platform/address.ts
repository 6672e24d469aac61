import type { Store } from "./storage";

/**
 * The page's address, and its entries in the browser's history. A fragment has no `#`, and no
 * `lang` field: that is about the page, and not about what it shows.
 *
 * An overlay is whatever Back should close, such as a dialog. Each has an entry above the page's
 * own. Those entries make one group, which has one address however the browser moves among them.
 */
export interface Address {
  fragment(): string;
  /** The `lang` of the address that the page was loaded from. */
  language(): string | undefined;
  /** A link with a `lang` was followed. */
  onLanguage(listener: (tag: string) => void): void;
  /** The key of the game that this entry was last showing. */
  gameKey(): string | undefined;
  replace(fragment: string, gameKey: string): void;
  /** The page's whole address with this fragment. */
  linkTo(fragment: string): string;
  /** A link was followed, or the browser came to an entry of another group. */
  onChange(listener: () => void): void;
  /** Adds or leaves entries until there is one for each of these overlays, the lowest first. */
  setOverlays(names: string[]): void;
  /** Back or Forward came to the entry of this group that has these overlays. */
  onOverlays(listener: (names: string[]) => void): void;
}

interface Entry {
  game?: string | undefined;
  group?: string;
  overlays?: string[];
}

/** The storage key for the last change of address: “gameKey oldFragment newFragment group”. */
const LATEST = "address:1";
/** A browser ignores a step back to an entry that it has forgotten, and sends no event. */
const LONGEST_STEP_MILLIS = 2000;

/** HTML may have escaped its `&`. */
const LANGUAGE_FIELD = /^(amp;)?lang=/;

function readFragment(): { hash: string; language: string | undefined } {
  const fields = location.hash.slice(1).split("&");
  return {
    hash: fields.filter((field) => !LANGUAGE_FIELD.test(field)).join("&"),
    language: fields.find((field) => LANGUAGE_FIELD.test(field))?.replace(LANGUAGE_FIELD, ""),
  };
}

const entry = (): Entry => (history.state as Entry | null) ?? {};
const newGroup = (): string => Math.random().toString(36).slice(2);

export class BrowserAddress implements Address {
  private readonly loaded = readFragment();
  private hash = this.loaded.hash;
  private game = entry().game;
  private group = entry().group ?? newGroup();
  private overlays = entry().overlays ?? [];
  /** Set while the page's own step back is under way. Changing the entry could cancel it. */
  private stepping: ReturnType<typeof setTimeout> | undefined;
  private readonly changeListeners: (() => void)[] = [];
  private readonly languageListeners: ((tag: string) => void)[] = [];
  private readonly overlayListeners: ((names: string[]) => void)[] = [];

  constructor(private readonly tabStorage: Store) {
    const [game, replaced, latest = "", group] = tabStorage.read(LATEST)?.split(" ") ?? [];
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // If the address is replaced just as a reload starts, Chromium loads the old one without its state.
    const isCrossed = arrival?.type === "reload" && !this.game && replaced === this.hash;
    // An entry misses the changes that are made while an overlay is open above it.
    if (isCrossed || group === this.group) {
      [this.game, this.hash] = [game || undefined, latest];
      this.write();
    }
    addEventListener("popstate", () => this.arrive());
  }

  fragment(): string {
    return this.hash;
  }

  language(): string | undefined {
    return this.loaded.language;
  }

  onLanguage(listener: (tag: string) => void): void {
    this.languageListeners.push(listener);
  }

  gameKey(): string | undefined {
    return this.game;
  }

  linkTo(hash: string): string {
    return Object.assign(new URL(location.href), { hash }).href;
  }

  replace(fragment: string, gameKey: string): void {
    const before = readFragment().hash;
    [this.game, this.hash] = [gameKey, new URL(this.linkTo(fragment)).hash.slice(1)];
    this.tabStorage.write(LATEST, `${gameKey} ${before} ${this.hash} ${this.group}`);
    if (!this.stepping) this.write();
  }

  onChange(listener: () => void): void {
    this.changeListeners.push(listener);
  }

  setOverlays(names: string[]): void {
    this.overlays = names;
    // One dialog often gives way to another, which can keep its entry.
    queueMicrotask(() => this.matchOverlays());
  }

  onOverlays(listener: (names: string[]) => void): void {
    this.overlayListeners.push(listener);
  }

  private matchOverlays(): void {
    const [has, wants] = [entry().overlays ?? [], this.overlays];
    if (this.stepping || has.join() === wants.join()) return;
    if (has.length > wants.length) {
      this.stepping = setTimeout(() => this.giveUpStep(), LONGEST_STEP_MILLIS);
      history.go(wants.length - has.length);
      return;
    }
    // Otherwise closing an overlay would scroll the page to where it was before.
    history.scrollRestoration = "manual";
    this.write(wants.slice(0, has.length));
    for (let count = has.length + 1; count <= wants.length; count++)
      history.pushState(this.entryWith(wants.slice(0, count)), "");
  }

  private arrive(): void {
    const wasStepping = this.endStep();
    const { game, group, overlays = [] } = entry();
    const { hash, language } = readFragment();
    // A link that only changes the language leaves the game as it is, with any hint that is open.
    const isSamePlace = language && this.game && !group && (hash === "" || hash === this.hash);
    if (language) for (const listener of this.languageListeners) listener(language);
    if (group === this.group || isSamePlace) {
      this.write();
      if (!wasStepping) for (const listener of this.overlayListeners) listener(overlays);
    } else {
      [this.game, this.group, this.hash] = [game, group ?? newGroup(), hash];
      for (const listener of this.changeListeners) listener();
    }
    queueMicrotask(() => this.matchOverlays());
  }

  private giveUpStep(): void {
    this.endStep();
    this.write(this.overlays);
  }

  private endStep(): boolean {
    const wasStepping = this.stepping !== undefined;
    clearTimeout(this.stepping);
    this.stepping = undefined;
    return wasStepping;
  }

  private write(overlays = entry().overlays ?? []): void {
    history.replaceState(this.entryWith(overlays), "", this.linkTo(this.hash));
  }

  private entryWith(overlays: string[]): Entry {
    return { game: this.game, group: this.group, overlays };
  }
}
