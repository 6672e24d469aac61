import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, ROOT, say } from "./shell.mjs";

const BUDGET_KILOBYTES = 550;
/** What the page does not wait for: the service worker's own files, and the home-screen icons. */
const LATER = /^(sw\.js|workbox-[^/\\]*\.js|[^/\\]*icon[^/\\]*\.png)$/;

/** Prints what a first visit transfers, and fails if that is over the budget. */
export function reportSizes() {
  const dist = join(ROOT, "dist");
  const files = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter(
    (file) => file.includes(".") && !file.startsWith("licences"),
  );
  /** @type {(names: string[]) => number} */
  const kilobytes = (names) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length / 1000, 0);
  const first = kilobytes(files.filter((file) => !LATER.test(file)));
  const later = kilobytes(files) - first;
  say(`Gzipped: ${first.toFixed(0)} kB for a first visit, and ${later.toFixed(0)} kB later`);
  if (first > BUDGET_KILOBYTES) fail(`A first visit may take at most ${BUDGET_KILOBYTES} kB.`);
}
