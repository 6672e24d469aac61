import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Select } from "../../ui/Select";
import { t } from "../../wording";
import { LinkSender } from "./LinkSender";
import type { Needs } from "./sharing";

interface LinkSharingProps {
  needs: Needs;
  withProgress: Signal<boolean>;
}

export function LinkSharing({ needs, withProgress }: LinkSharingProps): JSX.Element {
  const { address, board, files } = needs;
  return (
    <>
      <Select
        label={t("share-link-to")}
        hideLabel
        options={[false, true]}
        nameOf={(option) => t(option ? "share-link-progress" : "share-link-puzzle")}
        value={withProgress.value}
        onChange={(option) => {
          withProgress.value = option;
        }}
      />
      {board.unappliedRules.value && <p class="caution">{t("share-lacks-words")}</p>}
      <LinkSender files={files} link={address.linkTo(board.game.link(withProgress.value))} />
    </>
  );
}
