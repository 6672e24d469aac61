// Vite previews every project on the same port, so our service worker would hide other projects
// there. Another port would lose the games saved under this one. So on this port the preview serves
// a service worker that unregisters itself.

import { CATALOGUE_CACHE } from "./catalogueWorker.mjs";

const VITE_PORT = 4173;

const WORKER_THAT_LEAVES = `
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => {
  const own = ["workbox-precache-v2-", "${CATALOGUE_CACHE}"];
  const deletions = own.map((name) => caches.delete(name + registration.scope));
  event.waitUntil(Promise.all([...deletions, registration.unregister()]));
});
`;

/** @type {import("vite").Plugin} */
export const sharedPort = {
  name: "shared-port",
  configurePreviewServer({ config, middlewares }) {
    // This is the configured port, so the plugin also applies when Vite falls back on another.
    if (config.preview.port !== VITE_PORT) return;
    middlewares.use("/sw.js", (_request, response) => {
      response.writeHead(200, { "Content-Type": "text/javascript" }).end(WORKER_THAT_LEAVES);
    });
  },
};
