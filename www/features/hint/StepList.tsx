import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { allTechniques, type Diagram } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import { say, t } from "../../wording";

interface ListProps {
  steps: Diagram[];
  onChoose(index: number): void;
}

export function StepList({
  steps,
  current,
  onChoose,
}: ListProps & { current: number }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.children[current]?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <ol class="steps" ref={list}>
      {steps.map(({ technique, finding, links }, index) => (
        <li key={index} aria-current={index === current && "step"}>
          <Button onClick={() => onChoose(index)}>
            <small>{index + 1}</small>{" "}
            <span>
              <b>
                {links.length > 0
                  ? t("study-chain", { technique, count: links.length })
                  : say(technique)}
              </b>{" "}
              {say(finding)}
            </span>
          </Button>
        </li>
      ))}
    </ol>
  );
}

/** How often each technique is used, hardest first. Each leads to its first use. */
export function Tally({ steps, onChoose }: ListProps): JSX.Element {
  const names = [
    "search",
    ...allTechniques()
      .map(({ name }) => name)
      .reverse(),
  ];
  return (
    <ul class="tally" aria-label={t("walk-techniques")}>
      {names.map((name) => {
        const uses = steps.filter((step) => step.name === name);
        const [first] = uses;
        return (
          first && (
            <li key={name}>
              <Button class="small" onClick={() => onChoose(steps.indexOf(first))}>
                {say(first.technique)} <small>×{uses.length}</small>
              </Button>
            </li>
          )
        );
      })}
    </ul>
  );
}
