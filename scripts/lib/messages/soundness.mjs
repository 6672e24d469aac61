// Whether each catalogue is well formed, and says what the English one says.

import * as ftl from "@fluent/syntax";
import {
  argumentsOf,
  nodesBehind,
  nodesIn,
  partOf,
  patternOf,
  patternsOf,
  referencesIn,
  referredIn,
} from "./catalogues.mjs";

/** @typedef {import("./catalogues.mjs").Catalogue} Catalogue */

const PARTS = ["library", "command", "page"];
/** Each with the number of its positional arguments. */
const FUNCTIONS = { CAP: 1, COUNT: 1, FORM: 2, JOIN: 2, OR: 1 };
const PAGE_FUNCTIONS = { ...FUNCTIONS, KEY: 1, NUMBER: 1 };
const PLURALS = ["zero", "one", "two", "few", "many", "other"];

/** @type {(catalogue: Catalogue) => string[]} */
export function malformed(catalogue) {
  const forms = [...catalogue.entries.values()].flatMap(({ node }) =>
    node.attributes.map(({ id }) => id.name),
  );
  const faults = [...catalogue.entries].flatMap(([id, { node, file }]) => {
    const part = partOf(file);
    const functions = new Map(Object.entries(part === "page" ? PAGE_FUNCTIONS : FUNCTIONS));
    const own = PARTS.includes(part) ? [] : [`is not under one of ${PARTS.join(", ")}`];
    for (const to of referencesIn(node)) {
      const target = partOf(catalogue.entries.get(to.split(".")[0] ?? "")?.file ?? "");
      if (!patternOf(catalogue, to) || ![part, "library"].includes(target))
        own.push(`refers to ${to}, which is not in ${part} or library`);
      else if (to === id && node.value && referencesIn(node.value).includes(id))
        own.push("refers to itself");
    }
    for (const call of nodesIn(node).filter((each) => each instanceof ftl.FunctionReference)) {
      const [name, { positional }] = [call.id.name, call.arguments];
      const form = positional[1]?.value;
      if (functions.get(name) !== positional.length) own.push(`cannot call ${name} in that way`);
      else if (name === "FORM" && !forms.includes(String(form)))
        own.push(`asks for the form “${form}”, which no message has`);
    }
    return own.map((fault) => `locales/${catalogue.tag}/${file}: ${id} ${fault}`);
  });
  return [...catalogue.faults, ...faults];
}

/**
 * `named` has the ids that the code names. Other messages only serve those, and are each
 * language's own affair.
 * @type {(catalogue: Catalogue, english: Catalogue, named: Set<string>) => string[]}
 */
export function differences(catalogue, english, named) {
  const referred = referredIn(catalogue);
  return [...english.entries].flatMap(([id, entry]) => {
    if (!patternsOf(id, entry).some(([name]) => named.has(name))) return [];
    const place = `locales/${catalogue.tag}/${entry.file}`;
    const own = catalogue.entries.get(id);
    if (own?.file !== entry.file) return `${place}: ${id} is missing`;
    const patterns = new Map(patternsOf(id, own));
    const faults = patternsOf(id, entry).flatMap(([name]) => {
      if (!named.has(name)) return [];
      if (!patterns.has(name)) return `${name} is missing`;
      const [theirs, ours] = [english, catalogue].map((each) => argumentsOf(each, name).join(", "));
      if (theirs !== ours) return `${name} takes (${ours}), but in English (${theirs})`;
      const kept = choicesIn(catalogue, name);
      const lacking = choicesIn(english, name).filter((key) => !kept.includes(key));
      return lacking.map((key) => `${name} lacks the variant [${key}]`);
    });
    // A form of the language's own gets the arguments of the message's value.
    const given = argumentsOf(english, id);
    for (const name of patterns.keys())
      if (
        !named.has(name) &&
        !referred.has(name) &&
        argumentsOf(catalogue, name).some((a) => !given.includes(a))
      )
        faults.push(`${name} takes an argument that ${id} lacks`);
    return faults.map((fault) => `${place}: ${fault}`);
  });
}

/**
 * The variants that the code chooses by name, and those for an empty list. Plurals may differ.
 * @type {(catalogue: Catalogue, id: string) => string[]}
 */
function choicesIn(catalogue, id) {
  return nodesBehind(catalogue, id)
    .filter((each) => each instanceof ftl.SelectExpression)
    .flatMap(({ selector, variants }) =>
      variants.flatMap(({ key }) => {
        if (key instanceof ftl.NumberLiteral) return key.value === "0" ? key.value : [];
        return selector instanceof ftl.VariableReference && !PLURALS.includes(key.name)
          ? key.name
          : [];
      }),
    );
}
