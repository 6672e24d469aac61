import { existsSync } from "node:fs";
import { onPath, run, runTool, say } from "./shell.mjs";

/** @returns {string | undefined} */
export function systemChromium() {
  return ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);
}

export async function ensureBrowser() {
  const { chromium } = await import("@playwright/test");
  if (systemChromium() || existsSync(chromium.executablePath())) return;

  // Containers and CI machines run as root, and often reach a package mirror but nothing else.
  if (process.getuid?.() === 0 && onPath("apt-get")) {
    say("Installing Chromium with apt");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    const advice = "Install Chromium and put it on PATH, or run `npx playwright install chromium`.";
    run(["apt-get", "update", "-qq"], { env, advice });
    run(["apt-get", "install", "-qqy", "--no-install-recommends", "chromium"], { env, advice });
  } else {
    say("Installing Playwright's Chromium");
    runTool(["playwright", "install", "chromium"]);
  }
}
