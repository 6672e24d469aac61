// Whether the code and the catalogues name the same messages. TypeScript checks the page's calls.

import * as ftl from "@fluent/syntax";
import { argumentsOf, nodesIn, patternsOf, referredIn } from "./catalogues.mjs";
import { placeIn } from "./sources.mjs";

/**
 * @typedef {import("./catalogues.mjs").Catalogue} Catalogue
 *
 * @typedef {object} Call
 * @property {string} id With `{}` where it picks one of a family.
 * @property {string[]} args
 * @property {string} place
 */

/** @type {(catalogue: Catalogue) => string[]} */
export function idsIn({ entries }) {
  return [...entries].flatMap(([id, entry]) => patternsOf(id, entry).map(([name]) => name));
}

/**
 * The ids that a string stands for. A family's must start with a word of its own.
 * @type {(text: string, ids: string[]) => string[]}
 */
export function idsNamedBy(text, ids) {
  if (!/^[a-z][\w.{}-]*$/.test(text)) return [];
  const pattern = new RegExp(`^${text.replaceAll(".", "\\.").replaceAll("{}", "[\\w-]+")}$`);
  return ids.filter((id) => pattern.test(id));
}

/**
 * Each `message!` in a Rust file.
 * @type {(source: import("./sources.mjs").Source) => Call[]}
 */
export function callsIn(source) {
  const code = source.text.replace(/^\s*\/\/.*/gm, (comment) => comment.replace(/./g, " "));
  return [...code.matchAll(/\bmessage!\(\s*"([^"]+)"/g)].map((match) => ({
    id: (match[1] ?? "").replace(/\{\w*\}/g, "{}"),
    args: argumentNames(code.slice(match.index + match[0].length)),
    place: placeIn(source, match.index),
  }));
}

/**
 * The names after the commas of a call, up to its closing bracket.
 * @type {(rest: string) => string[]}
 */
function argumentNames(rest) {
  const names = [];
  let depth = 0;
  const tokens = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[([{]|[)\]}]|,\s*(\w+)(?=\s*(?:=[^=]|[,)]))/g;
  for (const [token, name] of rest.matchAll(tokens)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token) && depth-- === 0) break;
    else if (name && depth === 0) names.push(name);
  }
  return names.sort();
}

/** @type {(calls: Call[], english: Catalogue) => string[]} */
export function badCalls(calls, english) {
  const ids = idsIn(english);
  return calls.flatMap(({ id, args, place }) => {
    const named = idsNamedBy(id, ids);
    if (named.length === 0) return `${place}: there is no message ${id}`;
    const wanted = [...new Set(named.flatMap((each) => argumentsOf(english, each)))].sort();
    const [given, taken] = [args.join(", "), wanted.join(", ")];
    return given === taken ? [] : `${place}: ${id} takes (${taken}), and is given (${given})`;
  });
}

/**
 * `named` has the ids that the code names.
 * @type {(catalogue: Catalogue, named: Set<string>) => string[]}
 */
export function unused(catalogue, named) {
  const nodes = [...catalogue.entries.values()].map(({ node }) => node);
  const referred = referredIn(catalogue);
  const forms = nodes
    .flatMap(nodesIn)
    .filter((node) => node instanceof ftl.FunctionReference)
    .flatMap(({ id, arguments: { positional } }) =>
      id.name === "FORM" ? positional[1]?.value : [],
    );
  return [...catalogue.entries].flatMap(([id, entry]) => {
    /** @type {(name: string) => boolean} */
    const isUsed = (name) =>
      named.has(name) ||
      referred.has(name) ||
      (name !== id && isUsed(id) && forms.includes(name.split(".")[1]));
    const names = patternsOf(id, entry).map(([name]) => name);
    return names
      .filter((name) => !isUsed(name))
      .map((name) => `locales/${catalogue.tag}/${entry.file}: ${name} is not used`);
  });
}
