import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, runNpm, say } from "./shell.mjs";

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
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(
      `Node 20.19 or later is needed, and this is ${process.version}. Get it at https://nodejs.org.`,
    );
  }
  if (isUpToDate(join(ROOT, "node_modules/.package-lock.json"), join(ROOT, "package-lock.json")))
    return;
  say("Installing the npm packages");
  runNpm(["ci", "--include=dev", "--no-audit", "--no-fund"]);
}
