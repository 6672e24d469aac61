import type { JSX } from "preact";
import type { Library } from "../../game/library/library";
import type { Times } from "../../game/library/times";
import type { Navigation } from "../../game/navigation";
import type { Files } from "../../platform/files";
import { Banner } from "../../ui/Banner";
import { t } from "../../wording";
import { exportGames } from "./backup";

interface Needs {
  files: Files;
  library: Library;
  navigation: Navigation;
  times: Times;
}

export function StorageBanners({
  needs: { files, library, navigation, times },
}: {
  needs: Needs;
}): JSX.Element {
  const trouble = library.trouble.value;
  const [setAside, partings] = [library.setAside.value.length, library.partings.value];
  const show = (): void => navigation.openDialog("library");
  return (
    <>
      {trouble && (
        <Banner
          text={t(`library-storage-${trouble}`)}
          label={t("library-export")}
          action={() => exportGames({ library, times }, files)}
        />
      )}
      {setAside > 0 && (
        <Banner
          key={`aside ${setAside}`}
          text={t("library-unopened", { count: setAside })}
          label={t("library-show")}
          action={show}
        />
      )}
      {partings > 0 && (
        <Banner
          key={`parted ${partings}`}
          text={t("library-parted")}
          label={t("library-show")}
          action={show}
        />
      )}
    </>
  );
}
