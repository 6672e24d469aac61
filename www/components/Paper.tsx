import { type JSX, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../state/app";
import type { PrintedGrid } from "../state/printing";
import { GridPicture } from "./board/GridPicture";

/** Draws the paper version only when the browser prints, and at once, as it will not wait. */
export function usePaper(): void {
  const { printing } = useApp();
  useLayoutEffect(() => {
    const paper = Object.assign(document.createElement("div"), { className: "paper" });
    // It stays afterwards, hidden: phones announce the end of printing before they have begun.
    const draw = (): void => {
      render(<Printed grid={printing.grid()} />, paper);
      document.body.append(paper);
    };
    addEventListener("beforeprint", draw);
    matchMedia("print").addEventListener("change", ({ matches }) => matches && draw());
  }, [printing]);
}

function Printed({ grid: { title, view } }: { grid: PrintedGrid }): JSX.Element {
  return (
    <figure>
      <figcaption>
        <b>{title}</b>
        <span>Each of {view.alphabet.replace("-", "–")} once in every row, column and box</span>
      </figcaption>
      <GridPicture view={view} />
    </figure>
  );
}
