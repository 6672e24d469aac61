import { type ReadonlySignal, signal } from "@preact/signals";

export interface Device {
  /** Whether cells are too small for a finger or for reading pencil marks. */
  isCompact: ReadonlySignal<boolean>;
  prefersReducedMotion: ReadonlySignal<boolean>;
  /** The tags of the languages that the player reads, the best first. */
  languages(): readonly string[];
  isVisible(): boolean;
  hasFocus(): boolean;
  /** The page may be closed without another event after this one. */
  onHide(listener: () => void): void;
  print(): void;
  /** The listener must have drawn the paper when it returns. */
  onPrint(listener: () => void): void;
}

const ROOMY =
  "((min-aspect-ratio: 6/5) and (min-width: 52rem) and (min-height: 34rem)) or ((min-width: 42rem) and (min-height: 58rem))";

function matching(media: MediaQueryList): ReadonlySignal<boolean> {
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export function browserDevice(): Device {
  return {
    isCompact: matching(matchMedia(`screen and (not (${ROOMY}))`)),
    prefersReducedMotion: matching(matchMedia("(prefers-reduced-motion: reduce)")),
    languages: () => navigator.languages,
    isVisible: () => !document.hidden,
    hasFocus: () => document.hasFocus(),
    onHide(listener) {
      document.addEventListener("visibilitychange", listener);
      addEventListener("pagehide", listener);
    },
    print: () => print(),
    onPrint(listener) {
      addEventListener("beforeprint", listener);
      matchMedia("print").addEventListener("change", ({ matches }) => matches && listener());
    },
  };
}
