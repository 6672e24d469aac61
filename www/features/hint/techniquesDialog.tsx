import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { allTechniques } from "../../engine/wasm";
import type { Navigation } from "../../game/navigation";
import type { Scope } from "../../game/scope";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { facts, msg, say, t } from "../../wording";
import { Example } from "./Example";

interface Needs {
  navigation: Navigation;
  /** The name of the technique that was chosen last. */
  studied: Signal<string>;
}

export function techniquesDialog(needs: Needs, scope: Scope): DialogContent {
  return { title: msg("practice-title"), body: <Techniques needs={needs} scope={scope} /> };
}

function Techniques({ needs, scope }: { needs: Needs; scope: Scope }): JSX.Element | null {
  const { navigation, studied } = needs;
  const all = allTechniques().toSorted((one, other) => +other.isClassic - +one.isClassic);
  const technique = all.find(({ name }) => name === studied.value);
  const titles = new Map(
    all.map(({ name, title, level, isClassic, usesFigure }) => [
      name,
      facts(
        title,
        msg(isClassic ? `level-${level}` : usesFigure ? "rule-figures" : "practice-killer"),
      ),
    ]),
  );
  if (!technique) return null;
  return (
    <>
      <Select
        label={t("practice-technique")}
        hideLabel
        options={[...titles.keys()]}
        nameOf={(name) => say(titles.get(name) ?? name)}
        value={technique.name}
        onChange={(name) => {
          studied.value = name;
        }}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="technique" aria-label={t("hinting-about")} tabIndex={0}>
        <p>{say(technique.about)}</p>
        <Example of={technique.name} scope={scope} />
      </section>
      <div class="button-row">
        {technique.sides.map((side, index) => (
          <Button
            key={side}
            class={index === 0 ? "primary" : undefined}
            onClick={() => navigation.go({ to: "practice", technique, side })}
          >
            {t("practice-try", { side })}
          </Button>
        ))}
        {technique.sides.length === 0 && <p class="aside">{t("practice-none")}</p>}
      </div>
    </>
  );
}
