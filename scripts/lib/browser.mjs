// Finding the browsers that the tests drive, and installing the missing ones.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { ask, onPath, ROOT, run, runTool, say } from "./shell.mjs";

const DOWNLOADS = join(ROOT, ".tools/browsers");
/** Only this Python sees Debian's packages. Another may come first on PATH. */
export const SYSTEM_PYTHON = "/usr/bin/python3";
const WEBKIT_PACKAGES = ["webkit2gtk-driver", "gir1.2-webkit2-4.1", "python3-gi", "xvfb"];

/**
 * The headless shell comes first, because a test costs half as much in it as in the whole browser.
 * @returns {string | undefined}
 */
export function systemChromium() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return names.map(onPath).find(Boolean);
}

/** @returns {Promise<string | undefined>} */
export async function findFirefox() {
  const { getInstalledBrowsers } = await import("@puppeteer/browsers");
  const [downloaded] = await getInstalledBrowsers({ cacheDir: DOWNLOADS });
  return ["firefox-esr", "firefox"].map(onPath).find(Boolean) ?? downloaded?.executablePath;
}

/** @returns {boolean} */
export function hasWebKitGtk() {
  const findBindings = [SYSTEM_PYTHON, "-c", "import gi; gi.require_version('WebKit2', '4.1')"];
  return ["WebKitWebDriver", "Xvfb"].every(onPath) && ask(findBindings) !== undefined;
}

export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  if (systemChromium() || existsSync(chromium.executablePath())) return;
  install("Chromium", ["chromium-headless-shell"], ["playwright", "install", "chromium"]);
}

export async function ensureFirefox() {
  if (await findFirefox()) return;
  install(
    "Firefox",
    ["firefox-esr"],
    ["browsers", "install", "firefox@stable", "--path", DOWNLOADS],
  );
}

export async function ensureWebKit() {
  const { webkit } = await import("@playwright/test");
  if (hasWebKitGtk() || existsSync(webkit.executablePath())) return;
  install("WebKit", WEBKIT_PACKAGES, ["playwright", "install", "webkit"]);
}

/**
 * @param {string} name
 * @param {string[]} debianPackages
 * @param {string[]} download
 */
function install(name, debianPackages, download) {
  // Containers and CI machines run as root, and often reach a package mirror but nothing else.
  if (process.getuid?.() === 0 && onPath("apt-get")) {
    say(`Installing ${name} with apt`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    const advice = `Install ${name} and put it on PATH.`;
    run(["apt-get", "update", "-qq"], { env, advice });
    run(["apt-get", "install", "-qqy", "--no-install-recommends", ...debianPackages], {
      env,
      advice,
    });
  } else {
    say(`Downloading ${name}`);
    runTool(download);
  }
}
