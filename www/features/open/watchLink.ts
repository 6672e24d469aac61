// Telling a link to Watch from a link to a game. Watch itself reads it.

export function isWatchLink(fragment: string): boolean {
  return /(^|&)(watch|lesson)=/.test(fragment);
}

/**
 * The fragment of a text that is one link to Watch. Mail may have wrapped it, a web page escaped it,
 * and a sentence or brackets may surround it.
 */
export function watchLinkIn(text: string): string | undefined {
  const [before = "", after, another] = text.trim().split("#", 3);
  if (after === undefined || another !== undefined || before.includes("\n")) return undefined;
  const [word = ""] = after.replace(/\r?\n/g, "").split(/[\s"<>]/, 1);
  const fragment = word.replaceAll("&amp;", "&").replace(/[.,;:!?)\]'’”]{1,4}$/, "");
  // Further lines belong to the link only if they end with its last field. They may be puzzles.
  const isWhole = !after.includes("\n") || /&search=[a-z]{1,9}$/i.test(fragment);
  return isWhole && isWatchLink(fragment) ? fragment : undefined;
}
