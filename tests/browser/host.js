// A static host of a test's own, which it can change and stop.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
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

/** Serves the site's files from `folder`. */
export async function startHost(folder) {
  const names = readdirSync(SITE, { recursive: true }).filter((name) => name.includes("."));
  const files = new Map(
    names.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(SITE, name))]),
  );
  const server = createServer((request, response) => {
    const name = request.url
      .split("?")[0]
      .slice(folder.length)
      .replace(/(^|\/)$/, "$1index.html");
    response.writeHead(files.has(name) ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "text/plain",
    });
    response.end(files.get(name));
  });
  await once(server.listen(0, "localhost"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { files, stop, url: `http://localhost:${server.address().port}${folder}` };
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
