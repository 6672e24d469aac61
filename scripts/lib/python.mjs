// The Python of the benchmarks, the browser tests and the network's training.

import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ask, onPath, ROOT, run, say } from "./shell.mjs";

const TOOLS = join(ROOT, ".tools/python");
const REQUIREMENTS = join(ROOT, "scripts/python-tools.txt");
/** A copy of the requirements, made once they are installed. */
const INSTALLED = join(TOOLS, "installed.txt");
const OLDEST = "3.11";

export function checkPython() {
  const python = ensureTools();
  say("Checking Python's format, lints and types");
  run([python, "-m", "ruff", "format", "--check"]);
  run([python, "-m", "ruff", "check"]);
  run([python, "-m", "mypy"]);
}

export function formatPython() {
  const python = ensureTools();
  run([python, "-m", "ruff", "check", "--fix-only"]);
  run([python, "-m", "ruff", "format"]);
}

/** @returns {string} The Python that has the pinned tools. */
function ensureTools() {
  const wanted = readFileSync(REQUIREMENTS, "utf8");
  if (existsSync(INSTALLED) && readFileSync(INSTALLED, "utf8") === wanted) return ownPython();
  say("Installing ruff and mypy into .tools");
  const isFit = `import ensurepip, sys; assert sys.version_info >= (${OLDEST.replace(".", ", ")})`;
  const system = ["python3", "python"].find((name) => ask([name, "-c", isFit]) !== undefined);
  const advice = `Python ${OLDEST} or later is needed, with its venv module.`;
  if (!system && onPath("micromamba")) {
    const packages = [`python=${OLDEST}`, "pip"];
    run(["micromamba", "create", "-qy", "-p", TOOLS, "-c", "conda-forge", ...packages], { advice });
  } else {
    run([system ?? "python3", "-m", "venv", "--clear", TOOLS], { advice });
  }
  run([
    ownPython(),
    "-m",
    "pip",
    "install",
    "-q",
    "--disable-pip-version-check",
    "-r",
    REQUIREMENTS,
  ]);
  copyFileSync(REQUIREMENTS, INSTALLED);
  return ownPython();
}

/** On Windows, venv and conda each keep it in a place of their own. */
function ownPython() {
  const places = ["Scripts/python.exe", "python.exe"].map((place) => join(TOOLS, place));
  return places.find((place) => existsSync(place)) ?? join(TOOLS, "bin/python");
}
