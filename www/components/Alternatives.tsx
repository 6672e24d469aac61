import type { JSX } from "preact";
import { useApp } from "../state/app";

/** Lets the player look at two of several solutions, without either passing for the answer. */
export function Alternatives(): JSX.Element | null {
  const { alternatives, previewed } = useApp().solving;
  if (alternatives.value.length === 0) return null;
  return (
    <div class="button-row">
      {[0, 1].map((index) => (
        <button
          key={index}
          type="button"
          aria-pressed={previewed.value === index}
          onClick={() => {
            previewed.value = previewed.value === index ? undefined : index;
          }}
        >
          Show possibility {index + 1}
        </button>
      ))}
    </div>
  );
}
