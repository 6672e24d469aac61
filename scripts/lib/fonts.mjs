import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.mjs";

export const TEXT_FONT = "atkinson-hyperlegible-next";
export const MONO_FONT = "atkinson-hyperlegible-mono";
export const FONTS = [TEXT_FONT, MONO_FONT];

const ASCII = String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index));
export const CORE_CHARACTERS = `${ASCII}\u00a0×·²–—‘’“”…−`;
/**
 * The OpenType features to keep. Others, such as fractions, add glyphs that the page never uses.
 */
const FEATURES = { keepFeatures: ["kern", "tnum", "calt", "rvrn"] };

/**
 * @param {string} font
 * @returns {string}
 */
export function fontFile(font) {
  const folder = join(ROOT, "node_modules/@fontsource-variable", font, "files");
  return join(folder, `${font}-latin-wght-normal.woff2`);
}

/**
 * Cuts each typeface down to the characters of the page's own text, in all its languages. `theme.css`
 * falls back on the whole file for the rest, which a browser fetches only when one of those is shown.
 * @param {string} folder It has the catalogues already.
 */
export async function writeCoreFonts(folder) {
  // The packages may have been installed only just now.
  const { default: subsetFont } = await import("subset-font");
  const catalogues = readdirSync(folder)
    .filter((name) => /^catalogue-.*\.txt$/.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"));
  // A message may give any of its small letters a capital.
  const text = [CORE_CHARACTERS, ...catalogues].join("");
  const characters = [...new Set(text + text.toUpperCase())].join("");
  for (const font of FONTS) {
    const core = await subsetFont(readFileSync(fontFile(font)), characters, {
      targetFormat: "woff2",
      ...FEATURES,
      // The text typeface does without light weights, and sets such text at the normal one.
      ...(font === TEXT_FONT && { variationAxes: { wght: { min: 400, max: 800 } } }),
    });
    writeFileSync(join(folder, `${font}-core.woff2`), core);
  }
}
