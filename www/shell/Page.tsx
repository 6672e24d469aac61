import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { StorageBanners } from "../features/library/StorageBanners";
import { Banner } from "../ui/Banner";
import { BoardView } from "../ui/board/BoardView";
import { patternOf } from "../ui/board/looks";
import type { App } from "./app";
import { focusBoard } from "./input";
import { Masthead } from "./Masthead";
import { Overlays } from "./Overlays";
import { each, Panel } from "./Panel";

interface PageProps {
  app: App;
  /** Changes to a new version of the site, when one is waiting. */
  update: ReadonlySignal<(() => void) | undefined>;
}

export function Page({ app, update }: PageProps): JSX.Element {
  const { name, parts, view } = app.navigation.screen.value;
  const { boxCols, boxRows, labels, side } = view.value;
  const pattern = patternOf(side);
  const board = <ScreenBoard app={app} />;
  const kept = app.board.kept.value;
  // A dialog gives the focus back to its button, but an empty grid is there to be typed in.
  useEffect(() => {
    if (app.cursor.cell.peek() !== undefined) focusBoard(app);
  }, [app, kept]);
  return (
    <>
      <aside class="banners" aria-label="Notices">
        <StorageBanners needs={app} />
        {/* Reloading would lose what is not saved. */}
        {update.value && !app.library.trouble.value && (
          <Banner text="A new version is ready." label="Update" action={update.value} />
        )}
      </aside>
      <div
        class={app.device.isCompact.value ? "page compact" : "page"}
        data-screen={name}
        data-wide={labels.some((label) => label.length > 1)}
        style={{
          "--side": side,
          "--box-cols": boxCols,
          "--box-rows": boxRows,
          "--pattern-cols": pattern.cols,
          "--pattern-rows": pattern.rows,
          "--half-side": Math.ceil(side / 2),
        }}
      >
        <Masthead app={app} />
        <main>
          {parts.find((part) => part.around)?.around?.(board) ?? board}
          <Panel app={app} />
        </main>
        <Overlays stage={app.navigation} />
      </div>
    </>
  );
}

function ScreenBoard({ app: { navigation: stage } }: { app: App }): JSX.Element {
  const { cursor, parts, view } = stage.screen.value;
  const onHover = (cell: number | undefined): void => {
    for (const part of parts) part.onHover?.(cell);
  };
  return (
    <BoardView
      view={view.value}
      looks={stage.looks.value}
      selection={cursor}
      touching={stage}
      zoom={stage.zoom}
      onHover={onHover}
    >
      {each(parts, (part) => part.overlay?.())}
    </BoardView>
  );
}
