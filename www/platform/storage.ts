// Local storage, which may be full or refused altogether. Its writes are done when they return,
// so a move is safe even if the tab closes straight after it.

/** Other sites may share the origin, as they do on GitHub Pages. */
const PREFIX = "hexadoku:";

export type StorageTrouble = "full" | "blocked";

function unlessBlocked<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function readStored(key: string): string | undefined {
  return unlessBlocked(() => localStorage.getItem(PREFIX + key) ?? undefined);
}

export function storedKeys(): string[] {
  return (unlessBlocked(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

export function store(key: string, text: string): StorageTrouble | undefined {
  try {
    localStorage.setItem(PREFIX + key, text);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "blocked";
  }
}

export function removeStored(key: string): void {
  unlessBlocked(() => localStorage.removeItem(PREFIX + key));
}
