import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { StorageBanners } from "../features/library/StorageBanners";
import { Banner } from "../ui/Banner";
import { msg, t } from "../wording";
import type { App } from "./app";
import { Frame } from "./Frame";
import { focusBoard } from "./input";
import { Masthead } from "./Masthead";
import { Modes } from "./Modes";

interface PageProps {
  app: App;
  /** Changes to a new version of the site, when one is waiting. */
  update: ReadonlySignal<(() => void) | undefined>;
}

export function Page({ app, update }: PageProps): JSX.Element {
  const kept = app.board.kept.value;
  // A dialog gives the focus back to its button, but an empty grid is there to be typed in.
  useEffect(() => {
    if (app.cursor.cell.peek() !== undefined) focusBoard(app);
  }, [app, kept]);
  return (
    <>
      <aside class="banners" aria-label={t("shell-notices")}>
        <StorageBanners needs={app} />
        {/* Reloading would lose what is not saved. */}
        {update.value && !app.library.trouble.value && (
          <Banner text={msg("update-ready")} label={msg("update-accept")} action={update.value} />
        )}
      </aside>
      <Frame
        stage={app.navigation}
        isCompact={app.device.isCompact.value}
        masthead={<Masthead app={app} />}
        modes={<Modes app={app} />}
      />
    </>
  );
}
