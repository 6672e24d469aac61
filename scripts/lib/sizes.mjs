import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, ROOT, say } from "./shell.mjs";

const BUDGET_KILOBYTES = 1300;
const PICTURE_BUDGET_KILOBYTES = 1500;
/** The service worker's own files, and the home-screen icons. */
const FOR_INSTALLING =
  /^(sw\.js|assets[/\\]sw-catalogues-.*|workbox-[^/\\]*\.js|[^/\\]*icon[^/\\]*\.png)$/;
/** Screens and dialogs that are loaded when they are opened. The service worker keeps them with each version. */
const LATER_SCREENS =
  /[/\\](later|Example|scanScreens|pictures|workbook\.worker)-[\w-]+\.(js|css)$/;
/** What only a board in another site's page loads. */
const EMBED = /(^|[/\\])embed(\.html|-[\w-]+\.(js|css))$/;
/** A language's words, and its tag. A visit fetches one. */
export const CATALOGUE = /[/\\]catalogue-([\w-]+)-[\w-]{8}\.txt$/;
/** The typefaces with the accented letters that the page's own text does not have. */
const WHOLE_FONTS = /-latin-wght-normal-[\w-]+\.woff2$/;
/** The picture reader, with its network and its glue. */
const PICTURE_READER = /[/\\](hexadoku_picture_bg|picture\.worker)-[\w-]+\.(js|wasm)$/;
const PDF_READER = /[/\\](pdf|pdf\.worker|jbig2|openjpeg)-[\w-]+\.(js|wasm)$/;
/** The encodings of East Asian fonts. A PDF needs a few of them at most. */
const PDF_CMAPS = /\.bcmap$/;
const WORKBOOK_READER = /hexadoku_workbook_bg-[\w-]+\.wasm$/;
/** What is fetched only when a player first needs it. The service worker keeps it from then on. */
export const ON_FIRST_USE = new RegExp(
  [PICTURE_READER, PDF_READER, PDF_CMAPS, WORKBOOK_READER].map(({ source }) => source).join("|"),
);

/** Prints what a first visit transfers, and fails if that or the picture reader is over its budget. */
export function reportSizes() {
  const dist = join(ROOT, "dist");
  const files = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter(
    (file) => file.includes(".") && !file.startsWith("licences"),
  );
  /** @type {(names: string[]) => number} */
  const kilobytes = (names) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length / 1000, 0);
  /** @type {(pattern: RegExp) => number} */
  const matching = (pattern) => Math.round(kilobytes(files.filter((file) => pattern.test(file))));
  const later = [FOR_INSTALLING, LATER_SCREENS, EMBED, WHOLE_FONTS]
    .map(matching)
    .reduce((sum, size) => sum + size);
  const catalogues = files.filter((file) => CATALOGUE.test(file));
  const catalogue = Math.round(Math.max(...catalogues.map((file) => kilobytes([file]))));
  const others = later + matching(ON_FIRST_USE) + matching(CATALOGUE);
  const first = Math.round(kilobytes(files)) - others + catalogue;
  const picture = matching(PICTURE_READER);
  say(
    `Gzipped: ${first} kB for a first visit, with ${catalogue} kB for the largest catalogue, and ${later} kB later`,
  );
  say(
    `On first use: ${picture} kB for pictures, up to ${matching(PDF_READER)} kB more for PDF, and ${matching(WORKBOOK_READER)} kB for workbooks`,
  );
  if (picture > PICTURE_BUDGET_KILOBYTES)
    fail(`The picture reader may take at most ${PICTURE_BUDGET_KILOBYTES} kB.`);
  if (first > BUDGET_KILOBYTES) fail(`A first visit may take at most ${BUDGET_KILOBYTES} kB.`);
}
