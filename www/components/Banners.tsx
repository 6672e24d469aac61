import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { StorageTrouble } from "../platform/storage";
import { useApp } from "../state/app";
import { exportGames } from "../state/library/backup";
import { counted } from "../state/wording";
import { IconButton } from "./Icon";

const TROUBLES: Record<StorageTrouble, string> = {
  full: "Your moves are not being saved: the browser’s storage is full. Delete a puzzle, or export.",
  blocked: "Your moves are not being saved: the browser blocks storage. Export before you leave.",
};

/** News of the site itself, which outlasts any move. */
export function Banners(): JSX.Element {
  const { dialog, library, update } = useApp();
  const [trouble, setAside, partings] = [
    library.trouble.value,
    library.setAside.value.length,
    library.partings.value,
  ];
  const showLibrary = (): void => {
    dialog.value = "library";
  };
  return (
    <aside class="banners" aria-label="Notices">
      {trouble && (
        <Banner text={TROUBLES[trouble]} label="Export" action={() => exportGames(library)} />
      )}
      {setAside > 0 && (
        <Banner
          key={`aside ${setAside}`}
          text={`${counted(setAside, "saved puzzle")} could not be opened.`}
          label="Show"
          action={showLibrary}
        />
      )}
      {partings > 0 && (
        <Banner
          key={`parted ${partings}`}
          text="Another tab changed this game too, so both versions are kept."
          label="Show"
          action={showLibrary}
        />
      )}
      {/* Reloading would lose what is not saved. */}
      {update.value && !trouble && (
        <Banner text="A new version is ready." label="Update" action={update.value} />
      )}
    </aside>
  );
}

function Banner({
  text,
  label,
  action,
}: {
  text: string;
  label: string;
  action: () => void;
}): JSX.Element | null {
  const isDismissed = useSignal(false);
  if (isDismissed.value) return null;
  return (
    <div class="banner">
      <p role="alert">{text}</p>
      <button type="button" class="small" onClick={action}>
        {label}
      </button>
      <IconButton
        icon="close"
        label="Dismiss"
        onClick={() => {
          isDismissed.value = true;
        }}
      />
    </div>
  );
}
