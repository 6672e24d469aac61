import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { fromFreshGame } from "../../game/drawing";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import { TextArea } from "../../ui/TextArea";
import type { Needs, SharingProps } from "./sharing";

/** `www/shell/embed/embed.css` fills this height at any width from 320 to 700 px. */
const SIZE = 'width="100%" height="620" style="max-width: 700px; border: 0"';

export function Embedding({ needs, copier }: SharingProps): JSX.Element {
  const offersHints = useSignal(true);
  const snippet = snippetOf(needs, offersHints.value);
  const caution = cautionFor(needs);
  return (
    <>
      <p>
        Paste this into a web page’s HTML, and its readers can play the puzzle there. They get no
        Solve button, and none of your entries or marks.
      </p>
      <Checkbox
        label="Offer hints"
        checked={offersHints.value}
        onChange={(checked) => {
          offersHints.value = checked;
        }}
      />
      <TextArea
        class="preview"
        wrap="soft"
        readOnly
        aria-label="The snippet"
        rows={10}
        value={snippet}
      />
      {caution && <p class="caution">{caution}</p>}
      <Button class="primary" onClick={copier(snippet, "Snippet copied.")}>
        Copy the snippet
      </Button>
    </>
  );
}

function snippetOf({ address, board }: Needs, offersHints: boolean): string {
  const { alphabet, puzzle, side } = board.view.value;
  const prizeCells = board.prizeCells.value;
  const link = fromFreshGame([puzzle, alphabet, prizeCells], (game) =>
    game.link(prizeCells.length > 0),
  );
  // `URL` escapes quotes and angle brackets, so only ampersands need escaping for HTML.
  const { href } = new URL(
    `embed.html#${link}${offersHints ? "&hints=1" : ""}`,
    address.linkTo(""),
  );
  const source = href.replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="Sudoku, ${side} by ${side}" ${SIZE} loading="lazy"></iframe>`;
}

function cautionFor({ board, checking }: Needs): string | undefined {
  if (board.unappliedRules.value)
    return "It leaves out the setter’s words, and any rule that is only in them.";
  if (checking.verdict.value === "none") return "This puzzle has no solution.";
  return checking.verdict.value === "multiple" ? "This puzzle has several solutions." : undefined;
}
