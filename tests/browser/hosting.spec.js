import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { BLANK, Board, test as base, expect, GENTLE, withCell } from "./board.js";
import { SITE } from "./site.js";

// It knows no type for wasm, like many hosts.
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const test = base.extend({
  serviceWorkers: "allow",
  /** A host of the test's own, which it can change and stop. */
  host: async ({ baseURL }, use) => {
    const names = readdirSync(SITE, { recursive: true }).filter((name) => name.includes("."));
    const files = new Map(
      names.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(SITE, name))]),
    );
    const folder = new URL(baseURL).pathname;
    const server = createServer((request, response) => {
      const name = request.url.split("?")[0].slice(folder.length) || "index.html";
      response.writeHead(files.has(name) ? 200 : 404, {
        "Content-Type": TYPES[extname(name)] ?? "text/plain",
      });
      response.end(files.get(name));
    });
    await once(server.listen(0, "localhost"), "listening");
    const stop = () => server.close().closeAllConnections();
    await use({ files, stop, url: `http://localhost:${server.address().port}${folder}` });
    stop();
  },
});

async function install(page, host) {
  await page.goto(host.url);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
}

/** What a new build changes, in small: the page, and its entry in the service worker's list. */
function publish({ files }) {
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

test("after one visit, an entry and its undo survive a reload with the server stopped", async ({
  board,
  host,
  page,
}) => {
  await install(page, host);
  host.stop();
  await board.enter(BLANK, "a");
  await page.reload();
  await board.expectLine(withCell(GENTLE, BLANK, "A"));
  await board.button("Undo").click();
  await board.expectLine(GENTLE);
  await board.button("Hint").click();
  await expect(board.status).toContainText("Press Hint again");
  await board.solve(GENTLE);
});

test("a new version is offered to each tab, and forced on none", async ({
  board,
  context,
  host,
  page,
}) => {
  await install(page, host);
  await board.enter(BLANK, "a");
  const other = new Board(await context.newPage());
  await other.page.goto(host.url);
  publish(host);
  await page.reload();
  for (const tab of [board, other])
    await expect(tab.button("Update")).toBeVisible({ timeout: 15_000 });
  await expect(page).not.toHaveTitle(/Second/);
  await board.button("Update").click();
  await expect(page).toHaveTitle(/Second/);
  await board.expectLine(withCell(GENTLE, BLANK, "A"));
  await other.solve(GENTLE);
  await expect(other.page).not.toHaveTitle(/Second/);
  await other.button("Update").click();
  await expect(other.page).toHaveTitle(/Second/);
});

test("a half-published version is not installed", async ({ host, page }) => {
  await install(page, host);
  const stale = host.files.get("index.html");
  publish(host);
  host.files.set("index.html", stale);
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  expect(fate).toBe("redundant");
});

test("the site is installable, and asks nothing of any other", async ({
  board,
  context,
  host,
  page,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await install(page, host);
  await board.solve(GENTLE);
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect([errors, manifest.display, manifest.icons.length]).toEqual([[], "kStandalone", 2]);
  expect(asked.filter((url) => !url.startsWith(host.url))).toEqual([]);
});

test.describe("what is refused", () => {
  test.use({ allowErrors: true, serviceWorkers: "block" });

  test("the policy stops a script that is slipped into the page", async ({ board, page }) => {
    await board.open();
    await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow(
      /Content Security Policy/,
    );
  });

  test("the page says why wasm cannot start", async ({ host, page }) => {
    for (const name of host.files.keys()) if (name.endsWith(".wasm")) host.files.delete(name);
    await page.goto(host.url);
    await expect(page.getByRole("alert")).toContainText("the server answered 404");
    await page.addInitScript(() => delete window.WebAssembly);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("WebAssembly is switched off");
  });

  test("Solve needs none of the extras, and a hint gets them when it can", async ({
    board,
    page,
  }) => {
    await page.route(/extras/, (route) => route.abort());
    await board.open();
    await board.solve(GENTLE);
    await board.button("Undo").click();
    await board.button("Hint").click();
    await expect(board.status).toContainText("could not be loaded");
    await page.unrouteAll();
    await board.button("Hint").click();
    await expect(board.status).toContainText("Press Hint again");
  });
});
