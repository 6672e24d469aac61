import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { msg, say, sentences, t } from "../../wording";
import { LOOKS, layOut, type Point } from "./treeLayout";
import type { Watch } from "./watch";

/** The drawing's width and height, in which each point has whole coordinates. */
const UNITS = 1000;

const placeOf = ({ x, y }: Point): string => `${Math.round(UNITS * x)} ${Math.round(UNITS * y)}`;
const dotAt = (point: Point): string => `M${placeOf(point)}h0.01`;

/**
 * Only a problem leaves it room under the matrix, and only on a large screen without the lesson's
 * card. On the lesson's page about the tree, it takes the matrix's place.
 */
export function placeOfTree({ needs, programme, tasks }: Watch): "matrix" | "under" | "panel" {
  const page = tasks.page.value;
  if (page?.name === "estimate") return "matrix";
  return !needs.device.isCompact.value && !page && programme.problem.value ? "under" : "panel";
}

/** The search tree so far, over the estimate of the whole. */
export function TreeView({ watch }: { watch: Watch }): JSX.Element {
  const { measuring, watching } = watch;
  // The lesson's student makes the estimate, and must not be told the answer.
  const size = placeOfTree(watch) === "matrix" ? measuring.mean() : measuring.estimate();
  const { step = 0, tree } = watching.readFrame.value ?? {};
  const points = useMemo(() => layOut(tree ?? [], step), [tree, step]);
  const pointedStep = useSignal<number>();
  const pointed = points.find((point) => point.step === pointedStep.value);
  const goTo = (point: Point | undefined): void =>
    point && watching.goTo({ step: point.step, tick: 0 });
  const nearest = ({ currentTarget, clientX, clientY }: MouseEvent): Point | undefined => {
    const box =
      (currentTarget as Element).firstElementChild?.getBoundingClientRect() ?? new DOMRect();
    const distance = ({ x, y }: Point): number =>
      Math.hypot(box.left + x * box.width - clientX, box.top + y * box.height - clientY);
    return points.reduce<Point | undefined>(
      (best, point) => (best && distance(best) <= distance(point) ? best : point),
      undefined,
    );
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "ArrowRight") goTo(points.find((point) => point.step > step));
    else if (event.key === "ArrowLeft") goTo(points.findLast((point) => point.step < step));
    else return;
    event.preventDefault();
  };
  return (
    <figure
      class="search-tree"
      data-grain={watching.settings.grain.value}
      style={{ "--point": points.length > 60 ? "3px" : "6px" }}
    >
      <div
        role="slider"
        tabIndex={0}
        aria-label={t("watch-tree-keys")}
        aria-valuemin={0}
        aria-valuemax={watching.readFrame.value?.furthest ?? 0}
        aria-valuenow={step}
        onClick={(event) => goTo(nearest(event))}
        onKeyDown={onKey}
        onPointerMove={(event) => {
          pointedStep.value = nearest(event)?.step;
        }}
        onPointerLeave={() => {
          pointedStep.value = undefined;
        }}
      >
        <svg viewBox={`0 0 ${UNITS} ${UNITS}`} preserveAspectRatio="none" aria-hidden="true">
          {LOOKS.map((look) => {
            const own = points.filter((point) => point.look === look);
            const edges = own.map(
              (point) => `M${placeOf(point.parent ?? point)}L${placeOf(point)}`,
            );
            return (
              <g key={look} data-look={look}>
                <path d={edges.join("")} />
                <path class="points" d={own.map(dotAt).join("")} />
              </g>
            );
          })}
          {pointed && <path class="pointed" d={dotAt(pointed)} />}
        </svg>
      </div>
      <figcaption>{say(sentences(size, msg("watch-tree-key")))}</figcaption>
    </figure>
  );
}
