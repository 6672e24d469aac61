import { readCatalogues, SOURCE_LANGUAGE } from "./catalogues.mjs";
import { isWords, literalsIn } from "./literals.mjs";
import { differences, malformed } from "./soundness.mjs";
import { sourcesIn } from "./sources.mjs";
import { badCalls, callsIn, idsIn, idsNamedBy, unused } from "./usage.mjs";

/** The build itself reads these. */
const FOR_THE_BUILD = ["language-name"];
/** They come with their message, through `detailed` and `question`. */
const IMPLIED = /\.(detail|yes|no)$/;

/**
 * All that is wrong with the project's messages, a line for each fault.
 * @type {(root: string) => string[]}
 */
export function messageFaults(root) {
  const catalogues = readCatalogues(root);
  const english = catalogues.find(({ tag }) => tag === SOURCE_LANGUAGE);
  if (!english) return [`locales/${SOURCE_LANGUAGE} is missing`];
  const ids = idsIn(english);
  const calls = sourcesIn(root, ["src", "crates"], /\.rs$/).flatMap(callsIn);
  const literals = sourcesIn(root, ["www"], /\.tsx?$/).flatMap(literalsIn);
  const texts = new Set([...calls.map(({ id }) => id), ...literals.map(({ text }) => text)]);
  const named = new Set([...FOR_THE_BUILD, ...[...texts].flatMap((text) => idsNamedBy(text, ids))]);
  for (const id of ids) if (named.has(id.replace(IMPLIED, ""))) named.add(id);
  return [
    ...catalogues.flatMap((catalogue) => [
      ...malformed(catalogue),
      ...differences(catalogue, english, named),
      ...unused(catalogue, named),
    ]),
    ...badCalls(calls, english),
    ...literals
      .filter((literal) => isWords(literal))
      .map(({ place, text }) => `${place}: “${text}” belongs in a catalogue`),
  ];
}
