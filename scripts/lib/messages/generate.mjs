// The catalogues as the page and the package take them.

import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as ftl from "@fluent/syntax";
import { ROOT } from "../shell.mjs";
import {
  argumentsOf,
  partOf,
  patternOf,
  patternsOf,
  readCatalogues,
  SOURCE_LANGUAGE,
} from "./catalogues.mjs";

/** @typedef {import("./catalogues.mjs").Catalogue} Catalogue */

/**
 * For the page: a file for each language, their list, and the types of their messages.
 * @param {string} folder
 */
export function writeCatalogues(folder) {
  const catalogues = readCatalogues(ROOT);
  /** @type {(name: string, text: string) => void} */
  const write = (name, text) => {
    // A test or the live page may be reading it.
    const draft = join(folder, `${name}.${process.pid}`);
    writeFileSync(draft, text);
    renameSync(draft, join(folder, name));
  };
  for (const catalogue of catalogues) {
    // Hosts compress a file only if they know its type.
    write(`catalogue-${catalogue.tag}.txt`, sourceOf(catalogue, ["library", "page"]));
    if (catalogue.tag === SOURCE_LANGUAGE) write("catalogues.d.ts", typesOf(catalogue));
  }
  write("languages.ts", listOf(catalogues));
}

/** The package's module of catalogues. English is compiled into the engine. */
export function packageCatalogues() {
  const catalogues = readCatalogues(ROOT);
  const fields = catalogues.map((each) => {
    const source = each.tag === SOURCE_LANGUAGE ? undefined : sourceOf(each, ["library"]);
    return `  "${each.tag}": ${JSON.stringify(source)},\n`;
  });
  const tags = catalogues.map(({ tag }) => `"${tag}"`).join(" | ");
  const table = `Record<Language, string | undefined> = {\n${fields.join("")}}`;
  return `export type Language = ${tags};\n\nexport const CATALOGUES: ${table};\n`;
}

/**
 * These parts of the catalogue as one text, without comments.
 * @type {(catalogue: Catalogue, parts: string[]) => string}
 */
function sourceOf({ entries }, parts) {
  const wanted = [...entries.values()].filter(({ file }) => parts.includes(partOf(file)));
  const bare = wanted.map(({ node }) => Object.assign(node.clone(), { comment: null }));
  return ftl.serialize(new ftl.Resource(bare), {});
}

/** @type {(catalogue: Catalogue) => string} */
function typesOf(catalogue) {
  const fields = [...catalogue.entries]
    .filter(([id, { file }]) => !id.startsWith("-") && partOf(file) !== "command")
    .flatMap(([id, entry]) => patternsOf(id, entry))
    .map(([id]) => {
      const names = argumentsOf(catalogue, id).map((name) => JSON.stringify(name));
      return `  "${id}": ${names.join(" | ") || "never"};\n`;
    });
  return `export interface Arguments {\n${fields.join("")}}\n`;
}

/** @type {(catalogues: Catalogue[]) => string} */
function listOf(catalogues) {
  const imports = catalogues.map(
    ({ tag }, at) => `import url${at} from "./catalogue-${tag}.txt?url";\n`,
  );
  const fields = catalogues.map((catalogue, at) => {
    const name = patternOf(catalogue, "language-name")?.elements[0]?.value;
    return `  "${catalogue.tag}": { name: ${JSON.stringify(name)}, url: url${at} },\n`;
  });
  return `${imports.join("")}\nexport const LANGUAGES = {\n${fields.join("")}};\n`;
}
