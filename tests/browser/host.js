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

/** What a new build changes, in small: the page, and its entry in the service worker's list. */
export function publish({ files }) {
  const hash = (kind, encoding) =>
    createHash(kind).update(files.get("index.html")).digest(encoding);
  const hashes = () => [hash("md5", "hex"), hash("sha256", "base64")];
  const before = hashes();
  files.set("index.html", String(files.get("index.html")).replace("<title>", "<title>Second "));
  const worker = hashes().reduce(
    (text, after, index) => text.replace(before[index], after),
    String(files.get("sw.js")),
  );
  files.set("sw.js", worker);
}
