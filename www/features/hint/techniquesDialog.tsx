import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { allTechniques } from "../../engine/wasm";
import { LEVELS } from "../../game/names";
import type { Navigation } from "../../game/navigation";
import type { Scope } from "../../game/scope";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { facts } from "../../ui/format";
import { Select } from "../../ui/Select";
import { Example } from "./Example";

interface Needs {
  navigation: Navigation;
  /** The name of the technique that was chosen last. */
  studied: Signal<string>;
}

export function techniquesDialog(needs: Needs, scope: Scope): DialogContent {
  return { title: "Practise a technique", body: <Techniques needs={needs} scope={scope} /> };
}

function Techniques({ needs, scope }: { needs: Needs; scope: Scope }): JSX.Element | null {
  const { navigation, studied } = needs;
  const all = allTechniques().toSorted((one, other) => +other.isClassic - +one.isClassic);
  const technique = all.find(({ name }) => name === studied.value);
  const titles = new Map(
    all.map(({ name, title, level, isClassic }) => [
      name,
      facts(title, isClassic ? LEVELS[level] : "Killer"),
    ]),
  );
  if (!technique) return null;
  return (
    <>
      <Select
        label="Technique"
        hideLabel
        options={[...titles.keys()]}
        nameOf={(name) => titles.get(name) ?? name}
        value={technique.name}
        onChange={(name) => {
          studied.value = name;
        }}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="technique" aria-label="About this technique" tabIndex={0}>
        <p>{technique.about}</p>
        <Example of={technique.name} scope={scope} />
      </section>
      <div class="button-row">
        {technique.sides.map((side, index) => (
          <Button
            key={side}
            class={index === 0 ? "primary" : undefined}
            onClick={() => navigation.go({ to: "practice", technique, side })}
          >
            Try a {side}×{side}
          </Button>
        ))}
        {technique.sides.length === 0 && (
          <p class="aside">There is no practice for this one: it has too many right answers.</p>
        )}
      </div>
    </>
  );
}
