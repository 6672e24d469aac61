import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT, runNpm, runTool, say } from "./shell.mjs";
import { buildModule, ENGINE, MODULES_FOLDER } from "./wasm.mjs";

const SOURCE = join(ROOT, "package");
const GENERATED = join(SOURCE, "js/generated");
/** Where the package's files are gathered. `package/tsconfig.json` names it too. */
export const UNPACKED = join(ROOT, "target/package-js");
const { name, version } = JSON.parse(readFileSync(join(SOURCE, "package.json"), "utf8"));
export const ARCHIVE = join(ROOT, `${name}-${version}.tgz`);

export async function buildPackage() {
  buildModule(ENGINE);
  rmSync(GENERATED, { recursive: true, force: true });
  for (const file of ["hexadoku.js", "hexadoku.d.ts"])
    cpSync(join(MODULES_FOLDER, file), join(GENERATED, file));
  writeModuleAsScript();
  writePublicTypes();
  // The packages may have been installed only just now.
  const { packageCatalogues } = await import("./messages/generate.mjs");
  writeFileSync(join(GENERATED, "catalogues.ts"), packageCatalogues());

  say("Packing the JavaScript package");
  rmSync(UNPACKED, { recursive: true, force: true });
  runTool(["tsc", "--project", SOURCE]);
  for (const file of ["hexadoku.js", "module.js", "types.d.ts"])
    cpSync(join(GENERATED, file), join(UNPACKED, "generated", file));
  for (const file of ["package.json", "README.md"])
    cpSync(join(SOURCE, file), join(UNPACKED, file));
  cpSync(join(ROOT, "LICENSE"), join(UNPACKED, "LICENSE"));
  runNpm(["pack", UNPACKED, "--pack-destination", ROOT, "--loglevel", "error"]);

  const scripts = readdirSync(UNPACKED, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".js"))
    .map((file) => gzipSync(readFileSync(join(UNPACKED, file))).length);
  const [loaded, archive] = [scripts.reduce((sum, size) => sum + size), statSync(ARCHIVE).size].map(
    (bytes) => Math.round(bytes / 1000),
  );
  say(`Gzipped: ${loaded} kB for a page that uses the package, and ${archive} kB for its archive`);
}

/** The module is gzipped before it is put in Base64, which otherwise compresses a third worse. */
function writeModuleAsScript() {
  const packed = gzipSync(readFileSync(join(MODULES_FOLDER, "hexadoku_bg.wasm")), { level: 9 });
  const declaration = "export const GZIPPED_MODULE";
  writeFileSync(join(GENERATED, "module.js"), `${declaration} = "${packed.toString("base64")}";\n`);
  writeFileSync(join(GENERATED, "module.d.ts"), `${declaration}: string;\n`);
}

/** The types of Rust's values come first. The binding's classes and functions follow, and are private. */
function writePublicTypes() {
  const [types = ""] = readFileSync(join(GENERATED, "hexadoku.d.ts"), "utf8").split("export class");
  writeFileSync(join(GENERATED, "types.d.ts"), types);
}
