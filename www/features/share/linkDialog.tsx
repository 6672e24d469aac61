import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Address } from "../../platform/address";
import type { Files } from "../../platform/files";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { NOT_COPIED } from "./sharing";

interface Needs {
  address: Address;
  files: Files;
}

/** Share, in Watch. There is no fragment if the problem is too long for a link. */
export function linkDialog({ address, files }: Needs, fragment: string | undefined): DialogContent {
  return {
    title: "Share this step",
    body: fragment ? (
      <LinkToCopy files={files} link={address.linkTo(fragment)} />
    ) : (
      <p>This problem is too long for a link. Send the file or text that it came from instead.</p>
    ),
  };
}

function LinkToCopy({ files, link }: { files: Files; link: string }): JSX.Element {
  const news = useSignal("");
  const copy = async (): Promise<void> => {
    news.value = (await files.copy(link)) ? "Link copied." : NOT_COPIED;
  };
  return (
    <>
      <p>
        The link opens Watch as it is now: this problem, this search, and this step or solution.
      </p>
      <input type="text" readOnly aria-label="The link" value={link} />
      <Button class="primary" onClick={copy}>
        Copy link
      </Button>
      <p class="aside news" aria-live="polite">
        {news.value}
      </p>
    </>
  );
}
