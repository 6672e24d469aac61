import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.mjs";

export const FONTS = ["atkinson-hyperlegible-next", "atkinson-hyperlegible-mono"];

const ASCII = String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index));
const CORE_CHARACTERS = `${ASCII}\u00a0×·²–—‘’“”…−`;
/** The others, such as fractions and superscripts, bring glyphs that the page never asks for. */
const FEATURES = { keepFeatures: ["kern", "tnum", "calt", "rvrn"] };

/**
 * Cuts each typeface down to the characters of the page's own text. `theme.css` falls back on the
 * whole file for the rest, which a browser fetches only when one of those is shown.
 * @param {string} folder
 */
export async function writeCoreFonts(folder) {
  // The packages may have been installed only just now.
  const { default: subsetFont } = await import("subset-font");
  for (const font of FONTS) {
    const file = `node_modules/@fontsource-variable/${font}/files/${font}-latin-wght-normal.woff2`;
    const core = await subsetFont(readFileSync(join(ROOT, file)), CORE_CHARACTERS, {
      targetFormat: "woff2",
      ...FEATURES,
      // The text typeface does without light weights, and sets such text at the normal one.
      ...(!font.endsWith("mono") && { variationAxes: { wght: { min: 400, max: 800 } } }),
    });
    writeFileSync(join(folder, `${font}-core.woff2`), core);
  }
}
