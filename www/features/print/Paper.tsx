import { type JSX, render } from "preact";
import { GridPicture } from "../../ui/board/GridPicture";
import type { Page, Printing } from "./printing";

/** Draws the paper version only when the browser prints, and at once, as it will not wait. */
export function drawPaperOnPrint(printing: Printing): void {
  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  // It stays afterwards, hidden: phones announce the end of printing before they have begun.
  printing.needs.device.onPrint(() => {
    render(
      printing.pages().map((page, number) => <PrintedPage key={number} page={page} />),
      paper,
    );
    document.body.append(paper);
  });
}

function PrintedPage({ page: { across, down, grids } }: { page: Page }): JSX.Element {
  return (
    <section data-across={across} style={{ "--across": across, "--down": down }}>
      {grids.map(({ title, view, rules }) => (
        <figure key={title} style={{ "--characters": rules?.length ?? 0 }}>
          <figcaption>
            <b>{title}</b>
            {rules && <span>{rules}</span>}
          </figcaption>
          <GridPicture view={view} />
        </figure>
      ))}
    </section>
  );
}
