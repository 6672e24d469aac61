import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { allMotifs, type Mix, namedRules } from "../../engine/wasm";
import { MixChoices } from "../../game/MixChoices";
import { CLASSIC } from "../../game/rules";
import { Select } from "../../ui/Select";
import { msg, say, t, type Value } from "../../wording";

const MIX = "mix";

interface Kind {
  title: Value;
  mix: Mix;
}

/** The puzzles with at most one rule, by their names. */
function plainKinds(): Map<string, Kind> {
  return new Map([
    ["classic", { title: msg("new-puzzle-classic"), mix: CLASSIC }],
    ["killer", { title: msg("new-puzzle-killer"), mix: { ...CLASSIC, isKiller: true } }],
    ["jigsaw", { title: msg("new-puzzle-jigsaw"), mix: { ...CLASSIC, isJigsaw: true } }],
    ...allMotifs().map((figures): [string, Kind] => [
      figures,
      { title: msg(`rule-${figures}`), mix: { ...CLASSIC, figures } },
    ]),
    ...namedRules().map(({ name, title }): [string, Kind] => [
      name,
      { title, mix: { ...CLASSIC, rules: [name] } },
    ]),
  ]);
}

function keyOf({ boxes, figures, isJigsaw, isKiller, rules }: Mix): string {
  return JSON.stringify([boxes, figures, isJigsaw, isKiller, rules]);
}

interface RulesChoiceProps {
  mix: Mix;
  side: number;
  onChange(mix: Mix): void;
  /** What shares the list's row. */
  children: ComponentChildren;
}

/** One list serves most players. Its last entry opens all the choices. */
export function RulesChoice({ mix, side, onChange, children }: RulesChoiceProps): JSX.Element {
  const kinds = plainKinds();
  const [plain] = [...kinds].find(([, kind]) => keyOf(kind.mix) === keyOf(mix)) ?? [];
  const isMixing = useSignal(plain === undefined);
  const chosen = isMixing.value ? MIX : (plain ?? MIX);
  return (
    <>
      <div class="button-row">
        {children}
        <Select
          label={t("rules")}
          options={[...kinds.keys(), MIX]}
          nameOf={(name) => say(kinds.get(name)?.title ?? msg("new-puzzle-mix"))}
          value={chosen}
          onChange={(name) => {
            isMixing.value = name === MIX;
            onChange(kinds.get(name)?.mix ?? mix);
          }}
        />
      </div>
      {chosen === MIX && (
        <MixChoices mix={mix} side={side} onChange={(changes) => onChange({ ...mix, ...changes })}>
          <Select
            label={t("rule-figures")}
            hideLabel
            options={[undefined, ...allMotifs()]}
            nameOf={(motif) => t(motif ? `rule-${motif}` : "new-puzzle-no-figures")}
            value={mix.figures}
            onChange={(figures) => onChange({ ...mix, figures })}
          />
        </MixChoices>
      )}
    </>
  );
}
