import type { Download } from "./fetching";

/** The dialogs and screens that a visit can do without. `code` is set once it is loaded. */
export const deferred: Download & { code?: typeof import("./later") } = {
  async load() {
    deferred.code = await import("./later");
  },
  waiting: { tone: "plain", headline: "One moment…" },
  failure: {
    tone: "bad",
    headline: "That part of the page could not be fetched",
    detail: "Check your connection, and reload the page. The board is unchanged.",
  },
};
