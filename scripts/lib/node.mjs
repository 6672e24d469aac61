import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT } from "./shell.mjs";

/** Ends the script unless this Node is in the range that `package.json` states. */
export function ensureNode() {
  const range = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).engines.node;
  if (isInRange(process.versions.node, range)) return;
  fail(
    `Node ${range} is needed, and this is ${process.versions.node}. Get it at https://nodejs.org.`,
  );
}

/**
 * Knows only ranges such as `^20.19.0 || >=22.12.0`, because semver is not installed yet.
 * @param {string} version
 * @param {string} range
 * @returns {boolean}
 */
function isInRange(version, range) {
  return range.split(" || ").some((part) => {
    const [, operator, least = ""] =
      part.match(/^(\^|>=)(\d+\.\d+\.\d+)$/) ?? fail(`Cannot read the range ${part}.`);
    const isSameMajor = version.split(".")[0] === least.split(".")[0];
    return (
      version.localeCompare(least, "en", { numeric: true }) >= 0 &&
      (operator === ">=" || isSameMajor)
    );
  });
}
