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

export const browserAddress: Address = {
  fragment: () => location.hash.slice(1),
  gameKey: () => (history.state as { game?: string } | null)?.game,
  replace(fragment, gameKey) {
    history.replaceState({ game: gameKey }, "", this.linkTo(fragment));
  },
  linkTo: (fragment) => Object.assign(new URL(location.href), { hash: fragment }).href,
  onChange: (listener) => addEventListener("hashchange", listener),
};
