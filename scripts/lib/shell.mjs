// Running other programs. Set-up may use nothing but Node's own modules: it installs the rest.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} message */
export function say(message) {
  console.error(`\n▸ ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n✗ ${message}`);
  process.exit(1);
}

/**
 * Runs a program with its output shown.
 * @param {string[]} command
 * @param {{ env?: NodeJS.ProcessEnv, cwd?: string }} [options]
 * @returns {boolean}
 */
export function succeeds([program = "", ...args], options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

/**
 * Like `succeeds`, but ends this script if the program fails.
 * @param {string[]} command
 * @param {{ env?: NodeJS.ProcessEnv, cwd?: string, advice?: string }} [options]
 */
export function run(command, { advice = "", ...options } = {}) {
  if (!succeeds(command, options)) fail(`\`${command.join(" ")}\` failed. ${advice}`);
}

/**
 * Runs the command line of an installed npm package.
 * @param {string[]} command
 */
export function runTool(command) {
  runNpm(["exec", "--no", "--", ...command]);
}

/**
 * Goes through npm's own script, because on Windows `npm` is not a program that Node can start.
 * @param {string[]} args
 */
export function runNpm(args) {
  const npm =
    process.env.npm_execpath ?? fail("Start this script through npm, as `npm run build`.");
  run([process.execPath, npm, ...args]);
}

/**
 * What a program prints, or undefined if it fails or is missing.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined}
 */
export function ask([program = "", ...args], env = process.env) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, env, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function onPath(program) {
  const file = process.platform === "win32" ? `${program}.exe` : program;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}
