import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { catalogueWorker, workerScripts } from "./scripts/lib/catalogueWorker.mjs";
import { FONTS } from "./scripts/lib/fonts.mjs";
import { sharedPort } from "./scripts/lib/sharedPort.mjs";
import { ON_FIRST_USE } from "./scripts/lib/sizes.mjs";

/** `docs/hosting.md` says what sets each limit. */
const OLDEST_BROWSERS = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

const PDF_DECODERS = ["JBIG2", "OPENJPEG", "PDFJS_JBIG2", "PDFJS_OPENJPEG"];

/** The licences of the fonts and of pdf.js's decoders and CMaps must be distributed with them. */
const assetLicences: Plugin = {
  name: "asset-licences",
  generateBundle() {
    for (const font of FONTS) {
      const source = readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `licences/${font}.txt`, source });
    }
    const source = PDF_DECODERS.map((name) =>
      readFileSync(`node_modules/pdfjs-dist/wasm/LICENSE_${name}`, "utf8"),
    ).join("\n\n");
    this.emitFile({ type: "asset", fileName: "licences/pdf-decoders.txt", source });
    const cmaps = readFileSync("node_modules/pdfjs-dist/cmaps/LICENSE");
    this.emitFile({ type: "asset", fileName: "licences/pdf-cmaps.txt", source: cmaps });
  },
};

let builtPage = "";
const findBuiltPage: Plugin = {
  name: "find-built-page",
  configResolved({ root, build }) {
    builtPage = resolve(root, build.outDir, "index.html");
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
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["index.html", "assets/*"],
    // `catalogueWorker` keeps only the catalogues that are used.
    globIgnores: ["assets/catalogue-*", "assets/sw-catalogues-*"],
    importScripts: workerScripts,
    // Workbox checks sizes before the picture reader is taken off its list.
    maximumFileSizeToCacheInBytes: 8 << 20,
    runtimeCaching: [
      {
        urlPattern: ON_FIRST_USE,
        handler: "CacheFirst",
        // Copies of the site on one origin share this cache, and old versions must not pile up.
        // One version has seven such files, and a PDF may add a few CMaps.
        options: { cacheName: "hexadoku-on-first-use", expiration: { maxEntries: 40 } },
      },
    ],
    clientsClaim: true,
    // The clean-up would delete the cache of a copy of the site in a sub-folder. It is not needed:
    // every version uses the same cache, and drops the files of the one before.
    cleanupOutdatedCaches: false,
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    manifestTransforms: [
      (entries) => ({ manifest: entries.filter((entry) => !ON_FIRST_USE.test(entry.url)) }),
      // `index.html` has no hash in its name, so a host may serve a stale copy. The integrity check
      // then fails the install.
      (entries) => {
        const hash = createHash("sha256").update(readFileSync(builtPage)).digest("base64");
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
  plugins: [assetLicences, catalogueWorker, findBuiltPage, offline, sharedPort],
  worker: { format: "es" },
  build: {
    target: OLDEST_BROWSERS,
    rolldownOptions: { input: { index: "index.html", embed: "embed.html" } },
    // The Content-Security-Policy allows no `data:` address.
    assetsInlineLimit: 0,
    license: { fileName: "licences/scripts.md" },
  },
});
