// What stands in the page's place when it cannot start.

import { render } from "preact";
import { Words } from "../ui/Words";
import type { Value } from "../wording";

export function showFailure(heading: Value, ...paragraphs: Value[]): void {
  render(
    <div class="failure" role="alert">
      {/* `Words` follows a change of language. */}
      <h1>
        <Words of={heading} />
      </h1>
      {paragraphs.map((text, place) => (
        <p key={place}>
          <Words of={text} />
        </p>
      ))}
    </div>,
    document.body,
  );
}
