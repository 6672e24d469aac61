import type { Drafts } from "../../game/drafts";
import type { DrawingNeeds } from "../../game/drawing";
import type { Address } from "../../platform/address";
import type { Files } from "../../platform/files";
import type { Message } from "../../wording";

export interface Needs extends DrawingNeeds {
  address: Address;
  drafts: Drafts;
  files: Files;
}

/** What each of the dialog's tabs is given. */
export interface SharingProps {
  needs: Needs;
  tell(news: Message): void;
  /** An action that copies the content, and then tells how that went. */
  copier(content: string, copied: Message): () => void;
}
