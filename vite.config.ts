import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const FONTS = ["atkinson-hyperlegible-next", "atkinson-hyperlegible-mono"];

/** The Open Font License asks to travel with the fonts. */
const fontLicences: Plugin = {
  name: "font-licences",
  generateBundle() {
    for (const font of FONTS) {
      const source = readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `licences/${font}.txt`, source });
    }
  },
};

const offline = VitePWA({
  // `www/platform/offline.ts` registers the service worker, and offers updates.
  injectRegister: false,
  manifest: {
    name: "Hexadoku",
    short_name: "Hexadoku",
    description: "Solve, play and understand a 16×16 Sudoku.",
    theme_color: "#f6f3ec",
    background_color: "#f6f3ec",
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  },
  workbox: {
    globPatterns: ["index.html", "assets/*"],
    clientsClaim: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    manifestTransforms: [
      // The page alone has no hash in its name. A stale copy must fail the install, not join it.
      (entries) => {
        const hash = createHash("sha256").update(readFileSync("dist/index.html")).digest("base64");
        const manifest = entries.map((entry) =>
          entry.url === "index.html" ? { ...entry, integrity: `sha256-${hash}` } : entry,
        );
        return { manifest };
      },
    ],
  },
});

export default defineConfig({
  // Relative addresses let any host serve the site from any folder.
  base: "./",
  appType: "mpa",
  publicDir: "www/public",
  plugins: [fontLicences, offline],
  worker: { format: "es" },
  // The Content-Security-Policy allows no `data:` address.
  build: { assetsInlineLimit: 0, license: { fileName: "licences/scripts.md" } },
});
