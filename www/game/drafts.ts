import { type Signal, signal } from "@preact/signals";
import type { Store } from "../platform/storage";

/** The number is the format version of all drafts. */
const PREFIX = "draft:1:";

/**
 * Unfinished work that no saved game holds, such as typed text or the cursor's place in Edit. It
 * outlasts Escape and a reload, but not the tab.
 */
export class Drafts {
  private readonly drafts = new Map<string, Signal<unknown>>();

  constructor(private readonly storage: Store) {}

  /** Whatever is put in the signal is stored as JSON. Undefined stands for no draft. */
  named<T>(name: string): Signal<T | undefined> {
    const draft = this.drafts.get(name) ?? this.load(PREFIX + name);
    this.drafts.set(name, draft);
    return draft as Signal<T | undefined>;
  }

  private load(key: string): Signal<unknown> {
    const { storage } = this;
    const draft = signal(parsed(storage.read(key)));
    draft.subscribe((value) => {
      // A failed write gives its trouble. The stale draft is then removed, so that it cannot come
      // back.
      if (value === undefined || storage.write(key, JSON.stringify(value))) storage.remove(key);
    });
    return draft;
  }
}

function parsed(text: string | undefined): unknown {
  try {
    return text && JSON.parse(text);
  } catch {
    return undefined;
  }
}
