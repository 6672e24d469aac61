// The service worker, which keeps one whole version of the site.

/** Installs it. When a later version is ready, `offer` gets the function that changes to it. */
export async function workOffline(offer: (update: () => void) => void): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const script = new URL("sw.js", location.href).href;
  // A site in a folder above this one may be in control, and taking over from it is no update.
  const isInstalled = (): boolean => navigator.serviceWorker.controller?.scriptURL === script;
  const wasInstalled = isInstalled();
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
  await workbox.register();
  // An installed page can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) workbox.update().catch(() => {});
  });
}
