import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { ensureNode } from "./node.mjs";
import { ROOT, runNpm, say } from "./shell.mjs";

/**
 * Whether `made` exists and is no older than `source`.
 * @param {string} made
 * @param {string} source
 * @returns {boolean}
 */
export function isUpToDate(made, source) {
  return existsSync(made) && statSync(made).mtimeMs >= statSync(source).mtimeMs;
}

export function ensurePackages() {
  ensureNode();
  if (isUpToDate(join(ROOT, "node_modules/.package-lock.json"), join(ROOT, "package-lock.json")))
    return;
  say("Installing the npm packages");
  runNpm(["ci", "--include=dev", "--no-audit", "--no-fund"]);
}
