// What the page needs of the catalogues: a file for each language, their list, and their types.

import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as ftl from "@fluent/syntax";
import { ROOT } from "../shell.mjs";
import {
  argumentsOf,
  patternOf,
  patternsOf,
  readCatalogues,
  SOURCE_LANGUAGE,
} from "./catalogues.mjs";

/** @typedef {import("./catalogues.mjs").Catalogue} Catalogue */

/** @param {string} folder */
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

/**
 * These parts of the catalogue as one text, without comments.
 * @type {(catalogue: Catalogue, parts: string[]) => string}
 */
export function sourceOf({ entries }, parts) {
  const wanted = [...entries.values()].filter(({ file }) => parts.includes(partOf(file)));
  const bare = wanted.map(({ node }) => Object.assign(node.clone(), { comment: null }));
  return ftl.serialize(new ftl.Resource(bare), {});
}

/** @type {(file: string) => string} */
export function partOf(file) {
  return file.split("/")[0] ?? "";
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
