import { detailed } from "../ui/status";
import { msg } from "../wording";
import type { Download } from "./fetching";

/** The dialogs and screens that a visit can do without. `code` is set once it is loaded. */
export const deferred: Download & { code?: typeof import("./later") } = {
  async load() {
    deferred.code = await import("./later");
  },
  waiting: { tone: "plain", headline: msg("fetching") },
  failure: detailed("bad", "fetching-failed"),
};
