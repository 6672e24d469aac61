import type { JSX } from "preact";
import { CloseUpView } from "./CloseUpView";
import { Comparison } from "./Comparison";
import { Speed } from "./Controls";
import { Figures } from "./Figures";
import { LessonFoot } from "./LessonCard";
import { Listing } from "./Listing";
import { Legend, MatrixView, panelsAreBesideBoard } from "./MatrixView";
import { SolutionsView } from "./SolutionsView";
import { comparisonIsInScene } from "./Theatre";
import { Timeline } from "./Timeline";
import { placeOfTree, TreeView } from "./TreeView";
import type { Watch } from "./watch";

/** The foot of the panel. */
export function WatchView({ watch }: { watch: Watch }): JSX.Element {
  const page = watch.needs.device.isCompact.value ? watch.page.value : undefined;
  return (
    <>
      {page !== undefined && <LessonFoot watch={watch} page={page} />}
      <Workings watch={watch} />
    </>
  );
}

function Workings({ watch }: { watch: Watch }): JSX.Element | null {
  const { comparing, editor, programme, solutions, watching } = watch;
  if (editor.content.value) return null;
  if (solutions.isShown.value) return <SolutionsView solutions={solutions} />;
  if (comparing.isShown.value)
    return comparisonIsInScene(watch) ? null : <Comparison comparing={comparing} />;
  if (!watch.shows("search") || programme.reading.status()) return null;
  const hasPanels =
    !programme.problem.value && watch.view.value.side > 4 && !panelsAreBesideBoard(watch);
  return (
    <>
      <div class="pacing">
        {watch.shows("tree") && <Timeline watching={watching} />}
        <Speed watching={watching} />
      </div>
      {watch.shows("tree") && placeOfTree(watch) === "panel" && <TreeView watch={watch} />}
      {hasPanels && (
        <>
          <MatrixView watch={watch} />
          <Legend watch={watch} />
        </>
      )}
      <Listing watch={watch} />
      {watching.settings.grain.value === "link" && <CloseUpView watching={watching} />}
      {watch.shows("tree") && <Figures watching={watching} />}
    </>
  );
}
