import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.mjs";

/** A mask may cut off all but a circle of 80% of the width, in which this square just fits. */
const MASKABLE_SHARE = 0.6;

const ICONS = [
  { name: "icon-192", size: 192, share: 1 },
  { name: "icon-512", size: 512, share: 1 },
  { name: "icon-maskable", size: 512, share: MASKABLE_SHARE },
];

/**
 * Draws the icons for home screens from `www/icon.svg`.
 * @param {import("@playwright/test").Browser} browser
 */
export async function drawIcons(browser) {
  const drawing = readFileSync(join(ROOT, "www/icon.svg"), "utf8");
  for (const { name, size, share } of ICONS) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`
      <style>
        body { margin: 0; background: #fffdf8 }
        svg { display: block; scale: ${share} }
      </style>
      ${drawing}`);
    await page.screenshot({ path: join(ROOT, "www/public", `${name}.png`) });
    await page.close();
  }
}
