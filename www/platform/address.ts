import type { Store } from "./storage";

/** The page's address, and its entry in the browser's history. A fragment has no `#`. */
export interface Address {
  fragment(): string;
  /** The key of the game that this entry was last showing. */
  gameKey(): string | undefined;
  replace(fragment: string, gameKey: string): void;
  /** The page's whole address with this fragment. */
  linkTo(fragment: string): string;
  onChange(listener: () => void): void;
}

/** The storage key for the last change of address: “gameKey oldFragment newFragment”. */
const LATEST = "address:1";

export function browserAddress(tabStorage: Store): Address {
  const fragment = (): string => location.hash.slice(1);
  const gameKey = (): string | undefined => (history.state as { game?: string } | null)?.game;
  const linkTo = (hash: string): string => Object.assign(new URL(location.href), { hash }).href;

  // If the address is replaced just as a reload starts, Chromium loads the old one without its state.
  const [game, replaced, latest = ""] = tabStorage.read(LATEST)?.split(" ") ?? [];
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "reload" && !gameKey() && replaced === fragment())
    history.replaceState({ game }, "", linkTo(latest));

  return {
    fragment,
    gameKey,
    linkTo,
    replace(hash, key) {
      const before = fragment();
      history.replaceState({ game: key }, "", linkTo(hash));
      tabStorage.write(LATEST, `${key} ${before} ${fragment()}`);
    },
    onChange: (listener) => addEventListener("hashchange", listener),
  };
}
