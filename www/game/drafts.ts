import { type Signal, signal } from "@preact/signals";
import type { StorageTrouble, Store } from "../platform/storage";

/** The number is the format version of all drafts. */
const PREFIX = "draft:1:";
/** Browsers give a tab about five million characters, and one draft must leave room for the rest. */
export const LONGEST_DRAFT = 3_000_000;

/**
 * Unfinished work that no saved game holds, such as typed text or the cursor's place in Edit. It
 * outlasts Escape and a reload, but not the tab.
 */
export class Drafts {
  private readonly drafts = new Map<string, Signal<unknown>>();
  private readonly troubles = signal<Record<string, StorageTrouble | undefined>>({});

  constructor(private readonly storage: Store) {}

  /** Whatever is put in the signal is stored as JSON. Undefined stands for no draft. */
  named<T>(name: string): Signal<T | undefined> {
    const draft = this.drafts.get(name) ?? this.load(name);
    this.drafts.set(name, draft);
    return draft as Signal<T | undefined>;
  }

  /** Why a reload would lose this draft, if it would. */
  troubleWith(name: string): StorageTrouble | undefined {
    return this.troubles.value[name];
  }

  private load(name: string): Signal<unknown> {
    const [{ storage, troubles }, key] = [this, PREFIX + name];
    const draft = signal(parsed(storage.read(key)));
    draft.subscribe((value) => {
      const trouble = value === undefined ? undefined : this.write(key, JSON.stringify(value));
      // After a failed write the stale draft is removed, so that it cannot come back.
      if (value === undefined || trouble) storage.remove(key);
      if (trouble !== troubles.peek()[name])
        troubles.value = { ...troubles.peek(), [name]: trouble };
    });
    return draft;
  }

  private write(key: string, text: string): StorageTrouble | undefined {
    return text.length > LONGEST_DRAFT ? "full" : this.storage.write(key, text);
  }
}

function parsed(text: string | undefined): unknown {
  try {
    return text && JSON.parse(text);
  } catch {
    return undefined;
  }
}
