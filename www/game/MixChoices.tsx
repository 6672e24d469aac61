import type { ComponentChildren, JSX } from "preact";
import { type Mix, namedRules, usualBoxRows } from "../engine/wasm";
import { Checkbox } from "../ui/Checkbox";
import { Select } from "../ui/Select";
import { say, t } from "../wording";
import { withRule } from "./rules";

interface MixProps {
  mix: Mix;
  side: number;
  onChange(changes: Partial<Mix>): void;
  /** Further choices. */
  children?: ComponentChildren;
}

export function MixChoices({ mix, side, onChange, children }: MixProps): JSX.Element {
  return (
    <fieldset class="mix" aria-label={t("mix-choices")}>
      <Checkbox
        label={t("mix-killer")}
        checked={mix.isKiller}
        onChange={(isKiller) => onChange({ isKiller })}
      />
      <Checkbox
        label={t("mix-jigsaw")}
        checked={mix.isJigsaw}
        onChange={(isJigsaw) => onChange({ isJigsaw })}
      />
      {namedRules().map(({ name, title }) => (
        <Checkbox
          key={name}
          label={say(title)}
          checked={mix.rules.includes(name)}
          onChange={(isOn) => onChange({ rules: withRule(mix.rules, name, isOn) })}
        />
      ))}
      {children}
      <Boxes mix={mix} side={side} onChange={onChange} />
    </fieldset>
  );
}

/** Its options are the rows of a box. */
function Boxes({ mix, side, onChange }: MixProps): JSX.Element {
  const usual = usualBoxRows(side);
  const chosen = mix.boxes?.[0] ?? usual;
  return (
    // It keeps its room, so that ticking a box moves no other.
    <div style={{ visibility: mix.isJigsaw ? "hidden" : undefined }}>
      <Select
        label={t("mix-boxes")}
        hideLabel
        options={[...new Set([usual, side / usual, chosen, 1])]}
        nameOf={(rows) =>
          rows === 1 ? t("mix-no-boxes") : t("mix-box-width", { width: side / rows })
        }
        value={chosen}
        onChange={(rows) => onChange({ boxes: rows === usual ? undefined : [rows, side / rows] })}
      />
    </div>
  );
}
