import { type ReadonlySignal, signal } from "@preact/signals";

const roomy = matchMedia(
  "(min-aspect-ratio: 6/5) and (min-width: 52rem) and (min-height: 34rem), (min-width: 42rem) and (min-height: 58rem)",
);
const compact = signal(!roomy.matches);
roomy.addEventListener("change", () => {
  compact.value = !roomy.matches;
});

/** Whether cells are too small for a finger or for reading pencil marks. */
export const isCompact: ReadonlySignal<boolean> = compact;
