// What stands in the page's place when it cannot start.

import { render } from "preact";
import { messageOf } from "../engine/wasm";

export function showFailure(heading: string, ...paragraphs: string[]): void {
  render(
    <div class="failure" role="alert">
      <h1>{heading}</h1>
      {paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>,
    document.body,
  );
}

export function showEngineFailure(error: unknown): void {
  showFailure(
    "Hexadoku could not start",
    `Its solver needs WebAssembly, which did not load. ${messageOf(error)}`,
    "Reload the page, or try another browser. A strict security mode or an extension may be blocking it. Your saved puzzles are untouched.",
  );
}
