import { useLayoutEffect, useState } from "preact/hooks";

/**
 * Gives the latest value, and a handler for a pointer's press. From a press on an element until the
 * player turns to something else, the value stays as it was, so that nothing changes under a tap, a
 * double tap or a drag.
 */
export function useHeld<T>(latest: T): [T, hold: (press: PointerEvent) => void] {
  const [held, setHeld] = useState<{ value: T; element: Element }>();
  useLayoutEffect(() => {
    if (!held) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onPress = ({ isPrimary, target }: PointerEvent): void => {
      if (isPrimary && !held.element.contains(target as Node)) setHeld(undefined);
    };
    addEventListener("pointerdown", onPress, options);
    addEventListener("keydown", () => setHeld(undefined), options);
    return () => listening.abort();
  }, [held]);
  return [
    held ? held.value : latest,
    ({ currentTarget }) => setHeld(held ?? { value: latest, element: currentTarget as Element }),
  ];
}
