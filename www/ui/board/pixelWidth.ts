import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const listeners = new WeakMap<Element, (width: number) => void>();
let observer: ResizeObserver | undefined;

/**
 * An element's width as it is laid out, whatever transforms do to it. It is measured before the
 * element is first painted, and until then it is `guess`.
 */
export function usePixelWidth(element: RefObject<Element | null>, guess: number): number {
  const [width, setWidth] = useState(guess);
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    observer ??= new ResizeObserver((entries) => {
      // A hidden element has no width, and keeps its last.
      for (const { target, contentRect } of entries)
        if (contentRect.width > 0) listeners.get(target)?.(contentRect.width);
    });
    listeners.set(target, setWidth);
    observer.observe(target);
    return () => observer?.unobserve(target);
  }, [element]);
  return width;
}
