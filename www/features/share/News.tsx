import type { JSX } from "preact";
import { say, type Value } from "../../wording";

/** How the last action went. It keeps its line while it is empty, so that nothing moves. */
export function News({ of }: { of: Value | undefined }): JSX.Element {
  return (
    <p class="aside news" aria-live="polite">
      {of && say(of)}
    </p>
  );
}
