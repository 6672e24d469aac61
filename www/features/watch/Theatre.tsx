import type { ComponentChildren, JSX } from "preact";
import { msg, say } from "../../wording";
import { Comparison } from "./Comparison";
import { EditorView } from "./EditorView";
import { LessonCard } from "./LessonCard";
import { LinksView } from "./LinksView";
import { Legend, MatrixView, panelsAreBesideBoard } from "./MatrixView";
import { PackingView } from "./PackingView";
import { ProblemScene } from "./ProblemScene";
import type { Watch } from "./watch";

interface TheatreProps {
  watch: Watch;
  board: ComponentChildren;
}

/** What stands in the board's place: the lesson, and under it the problem beside its matrix. */
export function Theatre({ watch, board }: TheatreProps): JSX.Element {
  const page = watch.page.value;
  const written = watch.editor.content.value;
  return (
    <div class="theatre">
      {page !== undefined && <LessonCard watch={watch} page={page} />}
      {written && <EditorView watch={watch} written={written} />}
      {!written && <Scene watch={watch} board={board} />}
    </div>
  );
}

function Scene({ watch, board }: TheatreProps): JSX.Element {
  const problem = watch.programme.problem.value;
  const packing = watch.isDesigning.value && problem?.builtIn?.packing;
  if (comparisonIsInScene(watch)) return <Comparison comparing={watch.comparing} />;
  if (packing) return <PackingView watch={watch} packing={packing} />;
  return problem ? (
    <ProblemScene watch={watch} problem={problem} />
  ) : (
    <PuzzleScene watch={watch} board={board} />
  );
}

/** On a phone, the panel's foot is out of view. */
export function comparisonIsInScene({ comparing, needs }: Watch): boolean {
  return comparing.isShown.value && needs.device.isCompact.value;
}

function PuzzleScene({ watch, board }: TheatreProps): JSX.Element {
  if (watch.view.value.side === 4)
    return (
      <div class="scene" data-scene="links">
        <div class="pair">
          {board}
          <LinksView watch={watch} />
        </div>
        <p class="aside caption">
          {say(watch.pointing.meaning.value?.text ?? msg("watch-links-key"))}
        </p>
      </div>
    );
  const hasPanels = panelsAreBesideBoard(watch);
  return (
    <div class="scene" data-scene={hasPanels ? "panels" : "board"}>
      {board}
      {hasPanels && <MatrixView watch={watch} />}
      {hasPanels && <Legend watch={watch} />}
    </div>
  );
}
