import type { JSX } from "preact";
import { CloseUpView } from "./CloseUpView";
import { Comparison } from "./Comparison";
import { Speed } from "./Controls";
import { LessonFoot } from "./LessonCard";
import { Listing } from "./Listing";
import { Legend, MatrixView, panelsAreBesideBoard } from "./MatrixView";
import { SearchTree } from "./SearchTree";
import { SolutionsView } from "./SolutionsView";
import { Timeline } from "./Timeline";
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
  if (comparing.isShown.value) return <Comparison comparing={comparing} />;
  if (!watch.shows("search") || programme.reading.status()) return null;
  const hasPanels =
    !programme.problem.value && watch.view.value.side > 4 && !panelsAreBesideBoard(watch);
  // The lesson's pages on Sudoku are about the panels.
  const hasRoom = !hasPanels || watch.page.value === undefined;
  return (
    <>
      <div class="pacing">
        {watch.shows("searches") && <Timeline watching={watching} />}
        <Speed watching={watching} />
      </div>
      {hasPanels && (
        <>
          <MatrixView watch={watch} />
          <Legend watch={watch} />
        </>
      )}
      {hasRoom && <Listing watching={watching} />}
      {watching.settings.grain.value === "link" && <CloseUpView watching={watching} />}
      {hasRoom && watch.shows("searches") && <SearchTree watching={watching} />}
    </>
  );
}
