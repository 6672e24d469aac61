// Pictures for the tests, which draw their own, and ways to give them to the page.

import { readFileSync } from "node:fs";

const SIDE = 900;

const OWN = "tests/fixtures/pictures";
const [name, , grid] = readFileSync(`${OWN}/expected.tsv`, "utf8").split("\t");
/** A drawn photograph of a magazine page. */
export const PHOTOGRAPH = readFileSync(`${OWN}/${name}`);
/** Its cells as they are printed, in hexadecimal. */
export const PHOTOGRAPHED = grid.replace(
  /[A-P]/g,
  (label) => "0123456789ABCDEF"[label.charCodeAt(0) - 65],
);

/**
 * Runs in the page. Draws each grid at `[left, top, side]`, with a blot on any `blotted` cell, and
 * gives the file in base 64.
 */
async function paint({ width, height, grids, type }) {
  await document.fonts.load("600 20px 'Atkinson Next'");
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { textAlign: "center" });
  pen.font = "600 24px 'Atkinson Next'";
  pen.fillText("The puzzle page", width / 2, 30);
  for (const { puzzle, at, blotted } of grids) {
    const [[left, top, side], count] = [at, Math.sqrt(puzzle.length)];
    const cell = side / count;
    for (let line = 0; line <= count; line++) {
      const weight = line % Math.sqrt(count) === 0 ? 4 : 1.5;
      pen.fillRect(left + line * cell - weight / 2, top, weight, side);
      pen.fillRect(left, top + line * cell - weight / 2, side, weight);
    }
    pen.font = `600 ${0.65 * cell}px 'Atkinson Next'`;
    for (const [index, label] of [...puzzle].entries()) {
      const [x, y] = [left + (index % count) * cell, top + Math.floor(index / count) * cell];
      if (label !== ".") pen.fillText(label, x + 0.5 * cell, y + 0.72 * cell);
      if (!blotted?.includes(index)) continue;
      pen.beginPath();
      pen.ellipse(x + 0.52 * cell, y + 0.52 * cell, 0.24 * cell, 0.22 * cell, 0, 0, 2 * Math.PI);
      pen.fill();
    }
  }
  // A PNG stays transparent, for the page to put on white.
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: "white" });
  if (type !== "image/png") pen.fillRect(0, 0, width, height);
  return canvas.toDataURL(type).split(",")[1];
}

/** `page` is Playwright's, or a tab of another engine. */
export async function drawPicture(page, grids, options) {
  const plan = { width: SIDE, height: SIDE, type: "image/png", grids, ...options };
  return Buffer.from(await page.evaluate(paint, plan), "base64");
}

export function pictureOf(page, puzzle, ...blotted) {
  return drawPicture(page, [{ puzzle, at: [50, 50, 800], blotted }]);
}

export function pictureOfNoGrid(page) {
  return drawPicture(page, [], { width: 800, height: 600 });
}

const stream = (keys, text) => `<<${keys}/Length ${text.length}>>\nstream\n${text}\nendstream`;

/** A PDF of like pages, whose one resource is object 4. It has no index, which readers then rebuild. */
function pdfWith(resources, resource, drawing, pageCount = 1) {
  const page = `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 3 0 R/Resources<<${resources}>>>>`;
  const pages = Array(pageCount).fill(page);
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Kids[${pages.map((_, at) => `${5 + at} 0 R`).join(" ")}]/Count ${pageCount}>>`,
    stream("", drawing),
    resource,
    ...pages,
  ].map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`);
  return Buffer.from(`%PDF-1.4\n${objects.join("")}trailer\n<</Root 1 0 R>>\n%%EOF`, "latin1");
}

/** A scanner's PDF of a JPEG of the usual size. */
export function pdfOf(jpeg, pageCount) {
  const keys = `/Subtype/Image/Width ${SIDE}/Height ${SIDE}/ColorSpace/DeviceRGB/BitsPerComponent 8`;
  const image = stream(`${keys}/Filter/DCTDecode`, jpeg.toString("latin1"));
  return pdfWith("/XObject<</I 4 0 R>>", image, "400 0 0 400 100 300 cm /I Do", pageCount);
}

/** A 16×16 whose clues are set in a Japanese font, which only a CMap can decode. */
export function japanesePdfOf(puzzle) {
  const name = "/HeiseiKakuGo-W5";
  const descriptor = `<</Type/FontDescriptor/FontName${name}/Flags 4>>`;
  const system = "<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>";
  const glyphs = `<</Type/Font/Subtype/CIDFontType0/BaseFont${name}/CIDSystemInfo${system}/FontDescriptor${descriptor}/DW 700>>`;
  const font = `<</Type/Font/Subtype/Type0/BaseFont${name}/Encoding/UniJIS-UCS2-H/DescendantFonts[${glyphs}]>>`;
  const lines = [...Array(17).keys()].map((line) => {
    const at = 50 + 30 * line;
    return `${line % 4 ? 0.7 : 2} w ${at} 50 m ${at} 530 l 50 ${at} m 530 ${at} l S`;
  });
  const clues = [...puzzle].map((label, cell) => {
    const [x, y] = [58 + 30 * (cell % 16), 508 - 30 * (cell >> 4)];
    const code = label.charCodeAt(0).toString(16);
    return label === "." ? "" : `BT /F 20 Tf ${x} ${y} Td <00${code}> Tj ET`;
  });
  return pdfWith("/Font<</F 4 0 R>>", font, [...lines, ...clues].join("\n"));
}

/** Drops a file on the page, under a name that says nothing of what it is. */
export function drop(page, bytes) {
  return page.evaluate((base64) => {
    const dataTransfer = new DataTransfer();
    const content = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    dataTransfer.items.add(new File([content], "file"));
    const event = new Event("drop", { bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
  }, bytes.toString("base64"));
}

export async function pastePicture(page, png) {
  await page.evaluate((base64) => {
    const content = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const item = new ClipboardItem({ "image/png": new Blob([content], { type: "image/png" }) });
    return navigator.clipboard.write([item]);
  }, png.toString("base64"));
  await page.keyboard.press("ControlOrMeta+v");
}
