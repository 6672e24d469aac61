import type { Drafts } from "../../game/drafts";
import type { DrawingNeeds } from "../../game/drawing";
import type { Library } from "../../game/library/library";
import type { Address } from "../../platform/address";
import type { Files } from "../../platform/files";

export interface Needs extends DrawingNeeds {
  address: Address;
  drafts: Drafts;
  files: Files;
  library: Library;
}
