import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import type { Screen } from "../game/screen";
import { holds } from "../ui/board/area";
import type { CellLook } from "../ui/board/looks";
import type { Zoom } from "../ui/board/zoom";

/** Keeps a zoomed board and the magnifier on whatever the player last turned to. */
export function follow(
  zoom: Zoom,
  screen: ReadonlySignal<Screen>,
  looks: ReadonlySignal<CellLook[]>,
): void {
  const view = computed(() => screen.value.view.value);
  const selected = computed(() => screen.value.cursor.cells.value);
  const revealSelected = (): void => zoom.reveal(selected.value.slice(-1));

  onChange(selected, () => {
    revealSelected();
    const [detour, cell] = [zoom.detour.value, selected.value.at(-1)];
    if (detour && cell !== undefined && !holds(view.value, detour, cell))
      zoom.detour.value = undefined;
  });
  onChange(zoom.magnified, () => {
    zoom.detour.value = undefined;
  });

  // Writing in the selected cell brings it back. A hint or a repair that writes elsewhere does not.
  const written = computed(() => {
    const cell = view.value.cells[selected.value.at(-1) ?? -1];
    return JSON.stringify({ ...cell, candidateCount: 0, clashing: false });
  });
  onChange(written, revealSelected);

  // A cell's name or a repair points at cells. As text, the list only changes when its cells do.
  const pointed = (): number[] =>
    looks.value.flatMap(({ cell, highlight }) => (highlight === "pointed" ? [cell] : []));
  onChange(
    computed(() => pointed().join()),
    () => zoom.reveal(pointed()),
  );
}

function onChange(source: ReadonlySignal<unknown>, action: () => void): void {
  effect(() => {
    void source.value;
    untracked(action);
  });
}
