import type { JSX } from "preact";
import { Button, IconButton } from "../../ui/Button";
import { shortened } from "../../ui/format";
import { LONGEST_EDITABLE, TextArea } from "../../ui/TextArea";
import type { Solutions } from "./solutions";

export function SolutionsView({ solutions }: { solutions: Solutions }): JSX.Element {
  const [index, answer] = [solutions.index.value, solutions.current.value?.[1]];
  const text = answer?.options.map((names) => `${names.join(" ")}\n`).join("");
  return (
    <section class="solutions" aria-label="Solutions">
      <div class="button-row">
        <Button
          enabled={solutions.has(index - 1)}
          onClick={() => solutions.turn(-1)}
          label="Previous solution"
        >
          Previous
        </Button>
        <Button
          enabled={solutions.has(index + 1)}
          onClick={() => solutions.turn(1)}
          label="Next solution"
        >
          Next
        </Button>
        <Button enabled={solutions.isBusy.value} onClick={() => solutions.stop()}>
          Stop
        </Button>
        <IconButton icon="close" label="Close the solutions" onClick={() => solutions.hide()} />
      </div>
      {text && (
        <TextArea
          readOnly
          rows={12}
          aria-label="The options of this solution"
          value={shortened(text, LONGEST_EDITABLE)}
        />
      )}
    </section>
  );
}
