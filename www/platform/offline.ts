// The service worker, which keeps one whole version of the site.

/** Installs it. When a later version is ready, `offer` gets the function that changes to it. */
export async function workOffline(offer: (update: () => void) => void): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("./sw.js");
  const reload = (): void => location.reload();
  let isAccepted = false;
  let isOffered = false;
  workbox.addEventListener("waiting", () => {
    isOffered = true;
    offer(() => {
      isAccepted = true;
      workbox.messageSkipWaiting();
    });
  });
  workbox.addEventListener("controlling", ({ isUpdate }) => {
    if (isAccepted) reload();
    // Another tab took the update. This one may be in the middle of something.
    else if (isUpdate || isOffered) offer(reload);
  });
  await workbox.register();
  // An installed page can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) workbox.update().catch(() => {});
  });
}
