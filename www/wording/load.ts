import { LANGUAGES } from "../generated/languages";
import { Catalogue } from "./catalogue";
import { inUse } from "./language";
import { bestMatch } from "./matching";

export async function loadLanguage(): Promise<void> {
  const { languages } = navigator;
  const match = bestMatch(Object.keys(LANGUAGES), languages, languages);
  const { tag, locale } = match ?? { tag: "en", locale: "en" };
  const response = await fetch(LANGUAGES[tag as keyof typeof LANGUAGES].url);
  inUse.value = new Catalogue(tag, await response.text(), locale);
  document.documentElement.lang = tag;
}
