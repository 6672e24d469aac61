// Writes what drawings need of the typefaces: the symbols' outlines, and the caption's font.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as harfbuzz from "harfbuzzjs";
import subsetFont from "subset-font";
import { CORE_CHARACTERS, FONTS, fontFile, MONO_FONT, TEXT_FONT } from "./lib/fonts.mjs";
import { ROOT } from "./lib/shell.mjs";

const FOLDER = join(ROOT, "src/drawing/typeface");
/** Symbols, the digits of sums, and the letters of split cages. */
const GLYPHS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYabcdefghijklmnopqrstuvwxyz";
/** Units to the em. `src/drawing/lettering.rs` assumes this value. */
const EM = 200;
/** Kerning would add to the size of each drawing that has a caption. */
const NO_FEATURES = { keepFeatures: [] };
const LATIN_1 = String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 0xa1 + index));
/** What German, Dutch and French need beside it. */
const BEYOND_LATIN_1 = "Œœ„‚‹›€";

const mono = await subsetFont(readFileSync(fontFile(MONO_FONT)), GLYPHS, {
  targetFormat: "sfnt",
  variationAxes: { wght: 420 },
});
const face = new harfbuzz.Face(new harfbuzz.Blob(new Uint8Array(mono).buffer));
const font = new harfbuzz.Font(face);
const idOf = (/** @type {string} */ character) => font.nominalGlyph(character.charCodeAt(0)) ?? 0;
const middle = [
  font.glyphHAdvance(idOf("H")) / 2,
  (font.glyphExtents(idOf("H"))?.yBearing ?? 0) / 2,
];

/**
 * Centred on the origin, with y downwards. Relative segments are shorter than positions.
 * @param {string} character
 * @returns {string}
 */
function pathOf(character) {
  let pen = [0, 0];
  const segments = font.glyphToJson(idOf(character)).map(({ type, values }) => {
    const placed = values.map((value, index) => {
      const length = ((value - (middle[index % 2] ?? 0)) * EM) / face.upem;
      return Math.round(index % 2 ? -length : length);
    });
    const from = type === "M" ? [0, 0] : pen;
    pen = placed.slice(-2);
    const numbers = placed.map((value, index) => value - (from[index % 2] ?? 0));
    return (type === "M" ? type : type.toLowerCase()) + numbers.join(" ");
  });
  return segments.join("").replaceAll(" -", "-");
}

const lines = [...GLYPHS].map((character) => `${character}${pathOf(character)}\n`);
writeFileSync(join(FOLDER, "glyphs.txt"), lines.join(""));

const caption = await subsetFont(
  readFileSync(fontFile(TEXT_FONT)),
  `${CORE_CHARACTERS}${LATIN_1}${BEYOND_LATIN_1}`,
  { targetFormat: "woff2", ...NO_FEATURES, variationAxes: { wght: 400 } },
);
writeFileSync(join(FOLDER, "caption.woff2"), caption);
for (const name of FONTS)
  copyFileSync(join(fontFile(name), "../../LICENSE"), join(FOLDER, `LICENSE-${name}`));
