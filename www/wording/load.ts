import { LANGUAGES } from "../generated/languages";
import { Catalogue } from "./catalogue";
import { inUse } from "./language";

export async function loadLanguage(tag: keyof typeof LANGUAGES): Promise<void> {
  const response = await fetch(LANGUAGES[tag].url);
  inUse.value = new Catalogue(tag, await response.text());
}
