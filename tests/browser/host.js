// A static host of a test's own, which it can change and stop.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { SITE } from "./site.js";

// It knows no type for wasm, like many hosts.
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** All the files under a folder, by their paths from it. */
export function filesIn(root) {
  const names = readdirSync(root, { recursive: true }).filter((name) =>
    statSync(join(root, name)).isFile(),
  );
  return new Map(names.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(root, name))]));
}

/** Serves the site's files from `folder`. */
export function startHost(folder) {
  return serve(filesIn(SITE), folder, "localhost");
}

export async function serve(files, folder, hostname) {
  const server = createServer((request, response) => {
    const name = request.url
      .split("?")[0]
      .slice(folder.length)
      .replace(/(^|\/)$/, "$1index.html");
    response.writeHead(files.has(name) ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "text/plain",
      // As GitHub Pages sends it.
      "Access-Control-Allow-Origin": "*",
    });
    response.end(files.get(name));
  });
  await once(server.listen(0, hostname), "listening");
  const stop = () => server.close().closeAllConnections();
  return { files, stop, url: `http://${hostname}:${server.address().port}${folder}` };
}

/**
 * What a new build changes, in small: the title in each catalogue, and so the names of the
 * catalogues and the scripts, the page, and its entry in the service worker's list.
 */
export function publish({ files }) {
  const hashes = () =>
    Object.entries({ md5: "hex", sha256: "base64" }).map(([kind, encoding]) =>
      createHash(kind).update(files.get("index.html")).digest(encoding),
    );
  const before = hashes();
  const renamed = (text) => text.replace(/-([\w-])([\w-]{7})(?=\.(js|txt)\b)/g, "-$2$1");
  for (const [name, file] of [...files].filter(([name]) => /\.(html|js|txt)$/.test(name)))
    files.set(renamed(name), renamed(String(file)).replace(/^site-title = /m, "$&Second "));
  const worker = hashes().reduce(
    (text, after, index) => text.replace(before[index], after),
    files.get("sw.js"),
  );
  files.set("sw.js", worker);
}
