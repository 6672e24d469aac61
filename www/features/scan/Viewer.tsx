import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../ui/Button";
import { t } from "../../wording";
import { Pixels } from "./Pixels";

const [ZOOM_FACTOR, MOST_ZOOMS] = [1.5, 5];

/** The whole picture, to be enlarged and scrolled. */
export function Viewer({ pixels }: { pixels: ImageData }): JSX.Element {
  const zooms = useSignal(0);
  const port = useRef<HTMLElement>(null);
  /** The point to keep in the middle through a zoom, as shares of the picture. */
  const middle = useRef<[number, number]>([0.5, 0.5]);
  useLayoutEffect(() => {
    const [view, [x, y]] = [port.current, middle.current];
    view?.scrollTo(
      x * view.scrollWidth - view.clientWidth / 2,
      y * view.scrollHeight - view.clientHeight / 2,
    );
  }, [zooms.value]);
  const zoom = (by: number): void => {
    const view = port.current;
    if (!view) return;
    middle.current = [
      (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth,
      (view.scrollTop + view.clientHeight / 2) / view.scrollHeight,
    ];
    zooms.value += by;
  };
  return (
    <div
      class="viewer"
      style={{ "--zoom": ZOOM_FACTOR ** zooms.value, "--aspect": pixels.width / pixels.height }}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section ref={port} aria-label={t("scan-your-picture")} tabIndex={0}>
        <Pixels pixels={pixels} />
      </section>
      <div class="zoom">
        <IconButton
          icon="minus"
          label={t("scan-zoom-out")}
          enabled={zooms.value > 0}
          onClick={() => zoom(-1)}
        />
        <IconButton
          icon="plus"
          label={t("scan-zoom-in")}
          enabled={zooms.value < MOST_ZOOMS}
          onClick={() => zoom(1)}
        />
      </div>
    </div>
  );
}
