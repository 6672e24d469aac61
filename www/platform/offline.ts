// The service worker, which keeps one whole version of the site.

import type { ReadonlySignal } from "@preact/signals";
import type { CatalogueFile } from "../wording/load";

/** Installs it. When a later version is ready, `offer` gets the function that changes to it. */
export async function workOffline(
  catalogue: ReadonlySignal<CatalogueFile | undefined>,
  offer: (update: () => void) => void,
): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const script = new URL("sw.js", location.href).href;
  // A site in a folder above this one may be in control, and taking over from it is no update.
  const isInstalled = (): boolean => navigator.serviceWorker.controller?.scriptURL === script;
  const wasInstalled = isInstalled();
  let keeping: Promise<void> | undefined;
  catalogue.subscribe((file) => {
    keeping = file && keepCatalogue(file).catch(console.warn);
  });
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox(script);
  const reload = (): void => location.reload();
  let isAccepted = false;
  let isOffered = false;
  workbox.addEventListener("waiting", ({ sw }) => {
    // After a reload during the first install, that very version is reported as waiting.
    if (!isInstalled() || sw === navigator.serviceWorker.controller) return;
    isOffered = true;
    offer(() => {
      isAccepted = true;
      workbox.messageSkipWaiting();
    });
  });
  workbox.addEventListener("controlling", () => {
    if (isAccepted) reload();
    // Another tab took the update. This one may be in the middle of something.
    else if (wasInstalled || isOffered) offer(reload);
  });
  // The worker takes the catalogues that are kept for the languages in use.
  await keeping;
  await workbox.register();
  // An installed page can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) workbox.update().catch(() => {});
  });
}

/**
 * The page stores each catalogue itself, because it fetches the first before there is a worker.
 * `scripts/lib/catalogueWorker.mjs` serves them.
 */
async function keepCatalogue({ url, text }: CatalogueFile): Promise<void> {
  const name: string = import.meta.env.CATALOGUE_CACHE;
  const cache = await caches.open(name + new URL(".", location.href).href);
  await cache.put(url, new Response(text));
  const registration = await navigator.serviceWorker.getRegistration();
  (registration?.installing ?? registration?.waiting)?.postMessage(name);
}
