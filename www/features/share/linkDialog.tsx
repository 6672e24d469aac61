import type { Address } from "../../platform/address";
import type { Files } from "../../platform/files";
import type { DialogContent } from "../../ui/Dialog";
import { Words } from "../../ui/Words";
import { msg } from "../../wording";
import { LinkSender } from "./LinkSender";

interface Needs {
  address: Address;
  files: Files;
}

/** Share, in Watch. There is no fragment if the problem is too long for a link. */
export function linkDialog({ address, files }: Needs, fragment: string | undefined): DialogContent {
  return {
    title: msg("share-step-title"),
    body: (
      <>
        <p>
          <Words of={msg(fragment ? "share-step-about" : "share-step-too-long")} />
        </p>
        {fragment && <LinkSender files={files} link={address.linkTo(fragment)} />}
      </>
    ),
  };
}
