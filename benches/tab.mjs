import { readFileSync } from "node:fs";

/**
 * The tab's memory in MB: `VmRSS` for now, or `VmHWM` for its peak. Workers live in the process of
 * their tab. It comes from /proc, so this needs Linux.
 */
export async function memoryOfTab(browser, field) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1]);
  return Math.round(Math.max(...sizes) / 1000);
}
