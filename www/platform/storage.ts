// The browser's storage, which may be full or refused altogether. Its writes are done when they
// return, so a move is safe even if the tab closes straight after it.

/** Other sites may share the origin, as they do on GitHub Pages. */
const PREFIX = "hexadoku:";

export type StorageTrouble = "full" | "blocked";

export interface Store {
  read(key: string): string | undefined;
  keys(): string[];
  write(key: string, text: string): StorageTrouble | undefined;
  remove(key: string): void;
}

/** The store that all tabs share. */
export interface LastingStore extends Store {
  /** Another tab may have written to it. */
  onChange(listener: () => void): void;
  /** Asks the browser, once a visit, not to clear it when space is short. The browser may refuse. */
  askToPersist(): void;
}

/** `section` is a prefix for keys, which keeps embedded boards' games apart from the page's. */
export function lastingStore(section = ""): LastingStore {
  let hasAsked = false;
  return {
    ...storeIn(() => localStorage, PREFIX + section),
    onChange(listener) {
      addEventListener("storage", listener);
      // A page that comes back from the browser's history has missed those events.
      addEventListener("pageshow", listener);
    },
    askToPersist() {
      // Only a secure context has `navigator.storage`.
      if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
      hasAsked = true;
    },
  };
}

export function tabStore(section = ""): Store {
  return storeIn(() => sessionStorage, PREFIX + section);
}

/**
 * `storage` is a function because, where storage is blocked, even reading `localStorage` throws.
 */
function storeIn(storage: () => Storage, prefix: string): Store {
  return {
    read: (key) => unlessBlocked(() => storage().getItem(prefix + key) ?? undefined),
    keys: () =>
      (unlessBlocked(() => Object.keys(storage())) ?? [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    write(key, text) {
      try {
        storage().setItem(prefix + key, text);
        return undefined;
      } catch (error) {
        return error instanceof DOMException && error.name === "QuotaExceededError"
          ? "full"
          : "blocked";
      }
    },
    remove: (key) => unlessBlocked(() => storage().removeItem(prefix + key)),
  };
}

function unlessBlocked<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
