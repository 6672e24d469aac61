import { writeCoreFonts } from "./fonts.mjs";
import { runTool, say } from "./shell.mjs";
import { reportSizes } from "./sizes.mjs";
import { buildModule, ENGINE, MODULES_FOLDER } from "./wasm.mjs";

/** @type {import("./wasm.mjs").Module[]} */
const MODULES = [
  ENGINE,
  {
    what: "workbook reader",
    crate: "hexadoku-workbook",
    name: "hexadoku_workbook",
    profile: "wasm",
  },
  {
    what: "picture reader",
    crate: "hexadoku-picture-binding",
    name: "hexadoku_picture",
    profile: "release",
    // The network is several times as fast with SIMD, which all the supported browsers have.
    flags: ["-Ctarget-feature=+simd128"],
  },
];

export async function buildSite() {
  for (const module of MODULES) buildModule(module);
  // The packages may have been installed only just now.
  const { writeCatalogues } = await import("./messages/generate.mjs");
  writeCatalogues(MODULES_FOLDER);
  await writeCoreFonts(MODULES_FOLDER);
  say("Building the site into dist/");
  runTool(["vite", "build"]);
  reportSizes();
}
