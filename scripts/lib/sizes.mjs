import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, ROOT, say } from "./shell.mjs";

const BUDGET_KILOBYTES = 550;
/** What the page does not wait for: the service worker's own files, and the home-screen icons. */
const LATER = /^(sw\.js|workbox-[^/\\]*\.js|[^/\\]*icon[^/\\]*\.png)$/;
/** What is fetched only when a player first needs it. The service worker keeps it from then on. */
export const ON_FIRST_USE = /hexadoku_workbook_bg-[\w-]+\.wasm$/;

/** Prints what a first visit transfers, and fails if that is over the budget. */
export function reportSizes() {
  const dist = join(ROOT, "dist");
  const files = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter(
    (file) => file.includes(".") && !file.startsWith("licences"),
  );
  /** @type {(names: string[]) => number} */
  const kilobytes = (names) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length / 1000, 0);
  const later = kilobytes(files.filter((file) => LATER.test(file)));
  const onUse = kilobytes(files.filter((file) => ON_FIRST_USE.test(file)));
  const first = kilobytes(files) - later - onUse;
  say(
    `Gzipped: ${first.toFixed(0)} kB for a first visit, ${later.toFixed(0)} kB later, and ${onUse.toFixed(0)} kB on first use`,
  );
  if (first > BUDGET_KILOBYTES) fail(`A first visit may take at most ${BUDGET_KILOBYTES} kB.`);
}
