import type { DialogContent } from "../../ui/Dialog";
import { msg } from "../../wording";
import { AidList } from "./AidList";
import type { AidsNeeds } from "./aids";

export function aidsDialog(needs: AidsNeeds): DialogContent {
  return { title: msg("aids-title"), dropsFrom: "button.more", body: <AidList needs={needs} /> };
}
