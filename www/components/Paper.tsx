import { type JSX, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../state/app";
import type { Page } from "../state/printing";
import { ruleOf } from "../state/wording";
import { GridPicture } from "./board/GridPicture";

/** Draws the paper version only when the browser prints, and at once, as it will not wait. */
export function usePaper(): void {
  const { printing } = useApp();
  useLayoutEffect(() => {
    const paper = Object.assign(document.createElement("div"), { className: "paper" });
    // It stays afterwards, hidden: phones announce the end of printing before they have begun.
    const draw = (): void => {
      render(
        printing.pages().map((page, number) => <PrintedPage key={number} page={page} />),
        paper,
      );
      document.body.append(paper);
    };
    addEventListener("beforeprint", draw);
    matchMedia("print").addEventListener("change", ({ matches }) => matches && draw());
  }, [printing]);
}

function PrintedPage({ page: { across, down, grids } }: { page: Page }): JSX.Element {
  return (
    <section data-across={across} style={{ "--across": across, "--down": down }}>
      {grids.map(({ title, view }) => (
        <figure key={title}>
          <figcaption>
            <b>{title}</b>
            {!view.isComplete && <span>{ruleOf(view)}</span>}
          </figcaption>
          <GridPicture view={view} />
        </figure>
      ))}
    </section>
  );
}
