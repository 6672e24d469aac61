// The catalogues in `locales`, parsed.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as ftl from "@fluent/syntax";

/** The language that the others are translated from, and checked against. */
export const SOURCE_LANGUAGE = "en";

/**
 * @typedef {object} Entry
 * @property {ftl.Message | ftl.Term} node
 * @property {string} file Its path within the language's folder.
 *
 * @typedef {object} Catalogue
 * @property {string} tag
 * @property {Map<string, Entry>} entries By id. A term's starts with a dash.
 * @property {string[]} faults What could not be parsed, or is defined twice.
 */

/**
 * @param {string} root
 * @returns {Catalogue[]}
 */
export function readCatalogues(root) {
  const folders = readdirSync(join(root, "locales"), { withFileTypes: true });
  return folders
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => readCatalogue(name, join(root, "locales", name)));
}

/** @type {(tag: string, folder: string) => Catalogue} */
function readCatalogue(tag, folder) {
  /** @type {Catalogue} */
  const catalogue = { tag, entries: new Map(), faults: [] };
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  for (const path of files.filter((name) => name.endsWith(".ftl")).sort()) {
    const file = path.replaceAll("\\", "/");
    /** @type {(text: string) => void} */
    const fault = (text) => void catalogue.faults.push(`locales/${tag}/${file}: ${text}`);
    const resource = ftl.parse(readFileSync(join(folder, file), "utf8"), { withSpans: false });
    for (const node of resource.body) {
      if (node instanceof ftl.Junk)
        fault(`${node.annotations[0]?.message}, in “${node.content.split("\n")[0]}”`);
      if (!(node instanceof ftl.Message || node instanceof ftl.Term)) continue;
      const id = (node instanceof ftl.Term ? "-" : "") + node.id.name;
      if (catalogue.entries.has(id)) fault(`${id} is defined twice`);
      catalogue.entries.set(id, { node, file });
    }
  }
  return catalogue;
}

/**
 * An entry's value and attributes, by their ids: `x-wing`, `x-wing.about`.
 * @type {(id: string, entry: Entry) => [string, ftl.Pattern][]}
 */
export function patternsOf(id, { node }) {
  /** @type {[string, ftl.Pattern][]} */
  const attributes = node.attributes.map((each) => [`${id}.${each.id.name}`, each.value]);
  return node.value ? [[id, node.value], ...attributes] : attributes;
}

/** @type {(catalogue: Catalogue, id: string) => ftl.Pattern | undefined} */
export function patternOf({ entries }, id) {
  const [own = ""] = id.split(".");
  const entry = entries.get(own);
  return entry && new Map(patternsOf(own, entry)).get(id);
}

/**
 * The node, and all that is under it.
 * @type {(node: ftl.BaseNode) => ftl.BaseNode[]}
 */
export function nodesIn(node) {
  const children = Object.values(node).flat();
  return [node, ...children.flatMap((each) => (each instanceof ftl.BaseNode ? nodesIn(each) : []))];
}

/**
 * The ids of the messages and terms that it refers to.
 * @type {(node: ftl.BaseNode) => string[]}
 */
export function referencesIn(node) {
  return nodesIn(node).flatMap((each) => {
    if (!(each instanceof ftl.MessageReference || each instanceof ftl.TermReference)) return [];
    const id = (each instanceof ftl.TermReference ? "-" : "") + each.id.name;
    return each.attribute ? `${id}.${each.attribute.name}` : id;
  });
}

/**
 * A message's nodes, and those of the messages that it refers to, which share its arguments. A term
 * has arguments of its own.
 * @type {(catalogue: Catalogue, id: string, path?: string[]) => ftl.BaseNode[]}
 */
export function nodesBehind(catalogue, id, path = []) {
  const pattern = patternOf(catalogue, id);
  if (!pattern || id.startsWith("-") || path.includes(id)) return [];
  const shared = referencesIn(pattern).flatMap((to) => nodesBehind(catalogue, to, [...path, id]));
  return [...nodesIn(pattern), ...shared];
}

/** @type {(catalogue: Catalogue, id: string) => string[]} */
export function argumentsOf(catalogue, id) {
  const variables = nodesBehind(catalogue, id).filter(
    (each) => each instanceof ftl.VariableReference,
  );
  return [...new Set(variables.map((each) => each.id.name))].sort();
}

/**
 * The ids of all that the catalogue's own messages and terms refer to.
 * @type {(catalogue: Catalogue) => Set<string>}
 */
export function referredIn({ entries }) {
  return new Set([...entries.values()].flatMap(({ node }) => referencesIn(node)));
}

/**
 * Which of `library`, `command` and `page` a file is in.
 * @type {(file: string) => string}
 */
export function partOf(file) {
  return file.split("/")[0] ?? "";
}
