import type { JSX } from "preact";
import { Button, IconButton } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { say, t } from "../../wording";
import type { FigurePen } from "./figurePen";

/** The kind, and keys for its numbers. They keep their room where a kind has none. */
export function DrawingPad({ pen }: { pen: FigurePen }): JSX.Element {
  const { mostNumbers, name } = pen.kind.value;
  const titles = new Map(pen.kinds.map(({ name, about }) => [name, about.title]));
  return (
    <fieldset class="keypad drawing-pad" aria-label={t("keypad")}>
      <Select
        label={t("draw-kind")}
        hideLabel
        options={[...titles.keys()]}
        nameOf={(each) => say(titles.get(each) ?? each)}
        value={name}
        onChange={(chosen) => pen.choose(chosen)}
      />
      <div class="digits" data-unused={mostNumbers === 0 || undefined}>
        {[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => (
          <Button key={digit} onClick={() => pen.typeDigit(digit)}>
            {digit}
          </Button>
        ))}
        <Button
          label={t("draw-next-number")}
          enabled={mostNumbers > 1}
          onClick={() => pen.endNumber()}
        >
          ,
        </Button>
        <IconButton icon="erase" label={t("draw-take-back")} onClick={() => pen.takeBack()} />
      </div>
    </fieldset>
  );
}
