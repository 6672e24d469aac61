import { existsSync } from "node:fs";
import { join } from "node:path";
import { onPath, ROOT, run, runTool, say } from "./shell.mjs";

/** @returns {string | undefined} */
export function systemChromium() {
  return ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);
}

const DOWNLOADS = join(ROOT, ".tools/browsers");

/** @returns {Promise<string | undefined>} */
export async function findFirefox() {
  const { getInstalledBrowsers } = await import("@puppeteer/browsers");
  const [downloaded] = await getInstalledBrowsers({ cacheDir: DOWNLOADS });
  return ["firefox-esr", "firefox"].map(onPath).find(Boolean) ?? downloaded?.executablePath;
}

export async function ensureBrowser() {
  const { chromium } = await import("@playwright/test");
  if (systemChromium() || existsSync(chromium.executablePath())) return;
  install("Chromium", "chromium", ["playwright", "install", "chromium"]);
}

export async function ensureFirefox() {
  if (await findFirefox()) return;
  install("Firefox", "firefox-esr", ["browsers", "install", "firefox@stable", "--path", DOWNLOADS]);
}

/**
 * @param {string} name
 * @param {string} debianPackage
 * @param {string[]} download
 */
function install(name, debianPackage, download) {
  // Containers and CI machines run as root, and often reach a package mirror but nothing else.
  if (process.getuid?.() === 0 && onPath("apt-get")) {
    say(`Installing ${name} with apt`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    const advice = `Install ${name} and put it on PATH.`;
    run(["apt-get", "update", "-qq"], { env, advice });
    run(["apt-get", "install", "-qqy", "--no-install-recommends", debianPackage], { env, advice });
  } else {
    say(`Downloading ${name}`);
    runTool(download);
  }
}
