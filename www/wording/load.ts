// The languages that the site has, each of which is a file to fetch.

import { LANGUAGES as GENERATED } from "../generated/languages";

/** By tag. Each name is in its own language. */
export const LANGUAGES: Record<string, { name: string; url: string }> = GENERATED;

/** A catalogue's text, and its address. */
export interface CatalogueFile {
  url: string;
  text: string;
}

/** Undefined if it cannot be had. */
export async function fetchCatalogue(tag: string): Promise<CatalogueFile | undefined> {
  const url = LANGUAGES[tag]?.url ?? "";
  const text = await fetch(url)
    .then((response) => response.text())
    .catch(() => "");
  // The status would not do: some hosts, and hotels' networks, answer anything with a page.
  return /^language-name =/m.test(text) ? { url, text } : undefined;
}
