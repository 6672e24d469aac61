// The service worker, which keeps one whole version of the site.

/** Installs it. When a later version is ready, `offer` gets the function that changes to it. */
export async function workOffline(offer: (update: () => void) => void): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const { Workbox } = await import("workbox-window");
  const script = new URL("sw.js", location.href).href;
  const workbox = new Workbox(script);
  const reload = (): void => location.reload();
  // A site in a folder above this one may be in control, and taking over from it is no update.
  const wasInstalled = navigator.serviceWorker.controller?.scriptURL === script;
  let isAccepted = false;
  let isOffered = false;
  workbox.addEventListener("waiting", () => {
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
