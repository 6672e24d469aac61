import { join } from "node:path";
import { writeCoreFonts } from "./fonts.mjs";
import { WASM_TARGET } from "./rust.mjs";
import { ROOT, runTool, say } from "./shell.mjs";
import { reportSizes } from "./sizes.mjs";
import { buildModule } from "./wasm.mjs";

const GENERATED = join(ROOT, "www/generated");

/** @type {import("./wasm.mjs").Module[]} */
const MODULES = [
  {
    what: "engine",
    crate: "hexadoku",
    name: "hexadoku",
    level: "s",
    // Inlining makes most of the module's size. The inner loops ask for it with `#[inline(always)]`.
    flags: [
      "--features",
      "page",
      "--",
      "-Cllvm-args=-inline-threshold=35 -inlinehint-threshold=35",
    ],
  },
  { what: "workbook reader", crate: "hexadoku-workbook", name: "hexadoku_workbook", level: "s" },
  {
    what: "picture reader",
    crate: "hexadoku-picture-wasm",
    name: "hexadoku_picture",
    level: "3",
    // The network is several times as fast with SIMD, which all the supported browsers have.
    flags: ["--config", `target.${WASM_TARGET}.rustflags=["-Ctarget-feature=+simd128"]`],
  },
];

export async function buildSite() {
  for (const module of MODULES) buildModule(module, GENERATED);
  await writeCoreFonts(GENERATED);
  say("Building the site into dist/");
  runTool(["vite", "build"]);
  reportSizes();
}
