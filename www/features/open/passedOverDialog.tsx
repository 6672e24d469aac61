import type { DialogContent } from "../../ui/Dialog";
import { number } from "../../ui/format";
import type { Opening } from "./opening";
import { firstLinesOnly, REASONS } from "./text";

export function passedOverDialog({ opening }: { opening: Opening }): DialogContent {
  const { count = 0, lines = [] } = opening.current.value?.passedOver ?? {};
  return {
    title: "Lines passed over",
    body: (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      <section class="passed-over" aria-label="The lines" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Line</th>
              <th scope="col">Text</th>
              <th scope="col">Taken for</th>
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr key={line.number}>
                <th scope="row">{number(line.number)}</th>
                <td>{line.text}</td>
                <td>{REASONS[line.reason]}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {count > lines.length && <p class="aside">{firstLinesOnly(lines.length, count)}</p>}
      </section>
    ),
  };
}
