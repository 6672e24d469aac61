// Every Vite project is previewed on one port, where a service worker would hide all the others.
// Moving to another port would strand the games saved on this one, so the worker goes instead.

const VITE_PORT = 4173;

const WORKER_THAT_LEAVES = `
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => {
  const cache = "workbox-precache-v2-" + registration.scope;
  event.waitUntil(Promise.all([caches.delete(cache), registration.unregister()]));
});
`;

/** @type {import("vite").Plugin} */
export const sharedPort = {
  name: "shared-port",
  configurePreviewServer({ config, middlewares }) {
    // This is the port asked for, so the test also holds on those that Vite falls back on.
    if (config.preview.port !== VITE_PORT) return;
    middlewares.use("/sw.js", (_request, response) => {
      response.writeHead(200, { "Content-Type": "text/javascript" }).end(WORKER_THAT_LEAVES);
    });
  },
};
