import type { JSX } from "preact";
import { t } from "../wording";

/** Shows one of the engine's drawings. It is part of the page, and so has the page's fonts. */
export function Drawn({ svg }: { svg: string }): JSX.Element {
  const draw = (holder: HTMLElement | null): void =>
    holder?.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  return <div class="drawn" role="img" aria-label={t("board-drawing")} ref={draw} />;
}
