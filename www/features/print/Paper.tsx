import { type JSX, render } from "preact";
import { Drawn } from "../../ui/Drawn";
import type { Page, Printing } from "./printing";

/**
 * Renders the printed pages only when the browser prints. It must be synchronous, as printing does
 * not wait.
 */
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

function PrintedPage({ page: { across, down, drawings } }: { page: Page }): JSX.Element {
  return (
    <section style={{ "--across": across, "--down": down }}>
      {drawings.map((svg, place) => (
        <Drawn key={place} svg={svg} />
      ))}
    </section>
  );
}
