// The project's own source files, without their tests.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Source
 * @property {string} path From the project's root.
 * @property {string} text
 */

/** @type {(root: string, folders: string[], ending: RegExp) => Source[]} */
export function sourcesIn(root, folders, ending) {
  return folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((path) =>
        `${folder}/${path}`.replaceAll("\\", "/"),
      ),
    )
    .filter((path) => ending.test(path) && !/\/(generated|tests)[/.]/.test(path))
    .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));
}

/** @type {(source: Source, offset: number) => string} */
export function placeIn({ path, text }, offset) {
  return `${path}:${text.slice(0, offset).split("\n").length}`;
}
