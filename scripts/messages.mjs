// Brings the page's copy of the catalogues up to date, and checks them against the code.

import { mkdirSync } from "node:fs";
import { messageFaults } from "./lib/messages/check.mjs";
import { writeCatalogues } from "./lib/messages/generate.mjs";
import { fail, ROOT } from "./lib/shell.mjs";
import { MODULES_FOLDER } from "./lib/wasm.mjs";

mkdirSync(MODULES_FOLDER, { recursive: true });
writeCatalogues(MODULES_FOLDER);
const faults = messageFaults(ROOT);
for (const fault of faults) console.log(fault);
if (faults.length > 0) fail("The messages have faults. `docs/languages.md` has the rules.");
