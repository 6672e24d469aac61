// The service worker keeps only the catalogues of the languages that the player has used. The page
// stores each as it comes, and a new version fetches its own edition of them when it installs.

import { CATALOGUE } from "./sizes.mjs";

/** The cache's name is this and the worker's scope. */
export const CATALOGUE_CACHE = "hexadoku-catalogues-";

/**
 * What the worker imports, once the plugin has run. Its name has a hash, so it is never stale.
 * @type {string[]}
 */
export const workerScripts = [];

/** @type {import("vite").Plugin} */
export const catalogueWorker = {
  name: "catalogue-worker",
  config: () => ({
    define: { "import.meta.env.CATALOGUE_CACHE": JSON.stringify(CATALOGUE_CACHE) },
  }),
  generateBundle(_, bundle) {
    const files = Object.keys(bundle).filter((file) => CATALOGUE.test(file));
    const given = JSON.stringify([CATALOGUE_CACHE, CATALOGUE.source, files.sort()]);
    const source = `(${serveCatalogues})(...${given});\n`;
    const script = this.emitFile({ type: "asset", name: "sw-catalogues.js", source });
    workerScripts[0] = this.getFileName(script);
  },
};

/**
 * @typedef {object} WorkerEvent
 * @property {Request} request
 * @property {unknown} data
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {(response: Promise<Response>) => void} respondWith
 */

/**
 * Its text is copied into the worker, so it can use nothing else of this file.
 * @param {string} cacheName
 * @param {string} pattern It finds the tag in a catalogue's address.
 * @param {string[]} files This version's catalogues.
 */
function serveCatalogues(cacheName, pattern, files) {
  const scope = new URL(".", location.href).href;
  const urls = files.map((file) => scope + file);
  const open = () => caches.open(cacheName + scope);
  const kept = async () => (await (await open()).keys()).map(({ url }) => url);
  /** @type {(url: string) => string | undefined} */
  const tagOf = (url) => url.match(pattern)?.[1];
  /** @type {(type: string, listener: (event: WorkerEvent) => void) => void} */
  const on = (type, listener) => addEventListener(type, (event) => listener(Object(event)));

  const fetchThoseInUse = async () => {
    const have = await kept();
    const inUse = urls.filter((url) => have.map(tagOf).includes(tagOf(url)));
    // No version may take over without any words.
    const needed = inUse.length > 0 ? inUse : urls.filter((url) => tagOf(url) === "en");
    await (await open()).addAll(needed.filter((url) => !have.includes(url)));
  };
  const dropOldOnes = async () => {
    for (const url of await kept()) if (!urls.includes(url)) await (await open()).delete(url);
  };
  /** @type {(request: Request) => Promise<Response>} */
  const answer = async (request) =>
    (await (await open()).match(request, { ignoreVary: true })) ?? fetch(request);

  on("install", (event) => event.waitUntil(fetchThoseInUse()));
  // The player has changed the language while this version waits for its turn.
  on("message", (event) => event.data === cacheName && event.waitUntil(fetchThoseInUse()));
  on("activate", (event) => event.waitUntil(dropOldOnes()));
  on("fetch", (event) => {
    if (urls.includes(event.request.url)) event.respondWith(answer(event.request));
  });
}
