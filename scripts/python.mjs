// Checks the project's Python, or with `--write` formats it.

import { checkPython, formatPython } from "./lib/python.mjs";

if (process.argv.includes("--write")) formatPython();
else checkPython();
