import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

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

export default defineConfig({
  // Relative addresses let any host serve the site from any folder.
  base: "./",
  appType: "mpa",
  plugins: [fontLicences],
  worker: { format: "es" },
  build: { license: { fileName: "licences/scripts.md" } },
});
