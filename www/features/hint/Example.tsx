import "./example.css";

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Diagram, GameView } from "../../engine/wasm";
import { viewOf } from "../../game/position";
import type { Scope } from "../../game/scope";
import { GridPicture, squares } from "../../ui/board/GridPicture";
import { type Message, msg, say, sentences } from "../../wording";
import { hintRequest } from "./asking";
import { Evidence } from "./Evidence";
import EXAMPLES from "./examples.json";
import { keyToShortNames } from "./legend";
import { sceneAt } from "./scene";

/** The technique whose example is shown. A 9×9 has no subset larger than a quad. */
export function shownAs(name: string): string {
  return name.replace(/^(naked|hidden)-subset$/, "$1-quad");
}

export function exampleOf(name: string): GameView | undefined {
  const [puzzle, removed = []] =
    (EXAMPLES as unknown as Record<string, [string, number[]]>)[name] ?? [];
  const pairs = removed.map((each): [number, number] => [Math.floor(each / 9), each % 9]);
  return puzzle === undefined ? undefined : viewOf({ puzzle, removed: pairs }, "1-9", false);
}

/** The technique at work on a 9×9. The engine explains it afresh, so it matches the hints. */
export function Example({ of, scope }: { of: string; scope: Scope }): JSX.Element | null {
  const name = shownAs(of);
  const view = useMemo(() => exampleOf(name), [name]);
  const job = useMemo(() => scope.job<"hint">(), [scope]);
  const [found, setFound] = useState<Diagram>();
  useEffect(() => {
    if (view)
      job.start({ kind: "hint", ask: hintRequest(view, name) }, ({ report }) =>
        setFound(report.steps[0]),
      );
    return () => job.stop();
  }, [job, name, view]);
  if (!view) return null;
  const step = found?.name === name ? found : undefined;
  return (
    <figure class="example">
      <div>
        <GridPicture view={view} />
        {step && <Drawn step={step} view={view} />}
      </div>
      <figcaption>{step && say(captionOf(step))}</figcaption>
    </figure>
  );
}

function captionOf({ conclusion, links, reasons }: Diagram): Message {
  const numbered = links.map(({ label, text }) => msg("hint-numbered", { label, link: text }));
  const told = [...numbered, ...reasons, conclusion];
  return sentences(...told, keyToShortNames(told));
}

/** A chain that is not drawn whole is shown at its last link. */
function Drawn({ step, view }: { step: Diagram; view: GameView }): JSX.Element {
  const last = step.drawing.arrows.length === 0 ? step.links.at(-1) : undefined;
  const scene = last ? sceneAt(step.links, last) : step.drawing;
  const covers = scene.covers.filter((cell) => !scene.bases.includes(cell));
  const among = (cells: number[], inset?: number): string =>
    squares(view, (_, cell) => cells.includes(cell), inset);
  return (
    <>
      <svg viewBox={`0 0 ${view.side} ${view.side}`} aria-hidden="true">
        <path class="bases" d={among(scene.bases)} />
        <path class="covers" d={among(covers)} />
        <path class="witnesses" d={among(step.witnesses, 0.12)} />
      </svg>
      <Evidence scene={scene} view={view} marks={[]} />
    </>
  );
}
