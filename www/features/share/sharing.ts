import type { Drafts } from "../../game/drafts";
import type { DrawingNeeds } from "../../game/drawing";
import type { Address } from "../../platform/address";
import type { Files } from "../../platform/files";

export const NOT_COPIED = "The browser would not copy it. Select it and copy it yourself.";

export interface Needs extends DrawingNeeds {
  address: Address;
  drafts: Drafts;
  files: Files;
}

/** What each of the dialog's tabs is given. */
export interface SharingProps {
  needs: Needs;
  tell(news: string): void;
  /** An action that copies the content, and then tells how that went. */
  copier(content: string, copied: string): () => void;
}
