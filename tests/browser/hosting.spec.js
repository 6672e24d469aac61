import { preview } from "vite";
import { BLANK, Board, test as base, expect, GENTLE, SPARSE, withCell } from "./board.js";
import { publish, startHost } from "./host.js";
import { tagIn } from "./languages.js";
import { drop, japanesePdfOf, pictureOf } from "./pictures.js";
import { SITE } from "./site.js";

const test = base.extend({
  serviceWorkers: "allow",
  host: async ({ baseURL }, use) => {
    const host = await startHost(new URL(baseURL).pathname);
    await use(host);
    host.stop();
  },
});

async function install(page, { url }) {
  await page.goto(url);
  const controller = () => {
    const { scriptURL, state } = navigator.serviceWorker.controller ?? {};
    return [scriptURL, state];
  };
  await expect.poll(() => page.evaluate(controller)).toEqual([`${url}sw.js`, "activated"]);
}

/** The number of files in each of the origin's caches. */
function cacheSizes(page) {
  return page.evaluate(async () => {
    const sizeOf = async (name) => (await (await caches.open(name)).keys()).length;
    return Promise.all((await caches.keys()).map(sizeOf));
  });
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

test("a dialog that was never opened opens with the server stopped", async ({
  board,
  host,
  page,
}) => {
  await install(page, host);
  host.stop();
  await page.reload();
  await board.command("Help");
  await expect(page.getByRole("region", { name: "How to play" })).toHaveCSS("display", "grid");
});

test("the readers of pictures and PDF are kept once they are used, and no sooner", async ({
  board,
  host,
  page,
}) => {
  test.slow();
  const expectRead = async (file, line) => {
    await drop(page, file);
    await board.button("Adjust").waitFor();
    await board.expectLine(line);
  };
  await install(page, host);
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((name) => /precache/.test(name)));
    return (await cache.keys()).map(({ url }) => url);
  });
  expect(kept.filter((url) => /pdf|bcmap|picture[._]/.test(url))).toEqual([]);
  const pdf = await page.pdf();
  await expectRead(pdf, GENTLE);
  host.stop();
  await page.reload();
  await board.grid.waitFor();
  await expectRead(await pictureOf(page, SPARSE), SPARSE);
  await board.button("Done").click();
  await expectRead(pdf, GENTLE);
});

test("a Japanese font's CMaps are fetched when a PDF needs them, and then kept", async ({
  board,
  context,
  host,
  page,
}) => {
  test.slow();
  const asked = new Set();
  context.on("request", (request) => request.url().endsWith(".bcmap") && asked.add(request.url()));
  await install(page, host);
  await drop(page, await page.pdf());
  await board.button("Done").click();
  expect(asked.size).toBe(0);
  await drop(page, japanesePdfOf(SPARSE));
  await board.expectLine(SPARSE);
  expect([...asked].map((url) => url.startsWith(host.url))).toEqual([true, true]);
  host.stop();
  await page.reload();
  await board.grid.waitFor();
  await drop(page, japanesePdfOf(GENTLE));
  await board.expectLine(GENTLE);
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
  await other.button("Hint").click();
  await expect(other.status).toContainText(/Press Hint again/);
  await expect(other.page).not.toHaveTitle(/Second/);
  await other.button("Update").click();
  await expect(other.page).toHaveTitle(/Second/);
});

test.describe("in German", () => {
  test.use({ language: "de" });

  async function expectOffline(board, host, title) {
    host.stop();
    await board.page.reload();
    await expect(board.page).toHaveTitle(title);
    await expect(board.page.getByRole("grid")).toBeVisible();
  }

  async function chooseEnglish(board) {
    await board.command(board.t("command-settings"));
    await board.page.getByLabel("Sprache").selectOption("en");
    await expect(board.page).toHaveTitle(/solver/);
    await board.button("Close").click();
  }

  /** The languages of the catalogues in the origin's caches. */
  async function keptLanguages(page) {
    const urls = await page.evaluate(async () => {
      const keysOf = async (name) => (await caches.open(name)).keys();
      const requests = await Promise.all((await caches.keys()).map(keysOf));
      return requests.flat().map(({ url }) => url);
    });
    return urls.flatMap((url) => tagIn(url) ?? []).sort();
  }

  test("the first visit keeps that language and no other", async ({ board, host, page }) => {
    await install(page, host);
    expect(await keptLanguages(page)).toEqual(["de"]);
    await expectOffline(board, host, /Löser/);
  });

  test("a change of language works offline, both ways", async ({ board, host, page }) => {
    await install(page, host);
    await chooseEnglish(board);
    await expect.poll(() => keptLanguages(page)).toEqual(["de", "en"]);
    await expectOffline(board, host, /solver/);
    await board.command("Settings");
    await page.getByLabel("Language").selectOption("de");
    await expect(page).toHaveTitle(/Löser/);
  });

  test("a new version brings its own catalogue", async ({ board, host, page }) => {
    await install(page, host);
    publish(host);
    await page.reload();
    await board.control("update-accept").waitFor();
    host.stop();
    await board.control("update-accept").click();
    await expect(page).toHaveTitle(/Second.*Löser/);
    await expect.poll(() => keptLanguages(page)).toEqual(["de"]);
  });

  test("a version that is waiting fetches a language that is chosen meanwhile", async ({
    board,
    host,
    page,
  }) => {
    await install(page, host);
    publish(host);
    await page.reload();
    await board.control("update-accept").waitFor();
    await chooseEnglish(board);
    await expect.poll(() => keptLanguages(page)).toEqual(["de", "de", "en", "en"]);
    host.stop();
    await board.button("Update").click();
    await expect(page).toHaveTitle(/Second.*solver/);
  });
});

test("an update leaves nothing of the old version in storage", async ({ board, host, page }) => {
  await install(page, host);
  const before = await cacheSizes(page);
  publish(host);
  await page.reload();
  await board.button("Update").click();
  await expect(page).toHaveTitle(/Second/);
  await expect.poll(() => cacheSizes(page)).toEqual(before);
});

for (const [order, folders] of Object.entries({ before: ["beta/", ""], after: ["", "beta/"] })) {
  test(`a copy in a sub-folder, visited ${order} the one above it, is a site apart`, async ({
    board,
    host,
    page,
  }) => {
    for (const [name, file] of [...host.files]) host.files.set(`beta/${name}`, file);
    const urls = folders.map((folder) => host.url + folder);
    for (const url of urls) {
      await install(page, { url });
      await expect(board.button("Update")).toBeHidden();
    }
    host.stop();
    for (const url of urls) {
      await page.goto(url);
      await board.expectLine(GENTLE);
    }
  });
}

test("Vite's shared port loses its service worker, and keeps its games", async ({
  board,
  page,
}) => {
  const options = { logLevel: "silent", build: { outDir: SITE } };
  const plain = await preview({ ...options, configFile: false });
  const [url] = plain.resolvedUrls.local;
  await install(page, { url }).finally(() => plain.close());
  await board.enter(BLANK, "a");

  const started = await preview(options);
  try {
    expect(started.resolvedUrls.local).toEqual([url]);
    const registrations = async () => (await navigator.serviceWorker.getRegistrations()).length;
    for (let visit = 0; visit < 2; visit++) {
      await page.reload();
      await board.expectLine(withCell(GENTLE, BLANK, "A"));
      await page.waitForLoadState("networkidle");
      await expect.poll(() => page.evaluate(registrations)).toBe(0);
      await expect.poll(() => cacheSizes(page)).toEqual([]);
    }
    await expect(board.button("Update")).toBeHidden();
  } finally {
    await started.close();
  }
});

test("on a port of its own, the local server works offline", async ({ page }) => {
  const server = await preview({
    logLevel: "silent",
    build: { outDir: SITE },
    preview: { port: 0 },
  });
  await install(page, { url: server.resolvedUrls.local[0] }).finally(() => server.close());
  await page.reload();
  await expect(page.getByRole("grid")).toBeVisible();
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
  expect([errors, manifest.display, manifest.icons.length]).toEqual([[], "kStandalone", 3]);
  const { icons } = JSON.parse(host.files.get("manifest.webmanifest"));
  expect(icons.filter(({ src }) => host.files.has(src)).map(({ purpose }) => purpose)).toContain(
    "maskable",
  );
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

  test("a PDF whose CMap cannot be fetched is refused, and not read without its clues", async ({
    board,
    page,
  }) => {
    await page.route(/\.bcmap$/, (route) => route.fulfill({ status: 404 }));
    await board.open(GENTLE);
    await drop(page, japanesePdfOf(SPARSE));
    await expect(board.status).toContainText("PDF reader could not be loaded");
    await board.expectLine(GENTLE);
  });

  test("Hint says when its worker cannot be fetched, and works once it can", async ({
    board,
    page,
  }) => {
    await page.route(/\/worker-[^/]*\.js$/, (route) => route.abort());
    await board.open();
    await board.button("Hint").click();
    await expect(board.status).toContainText("could not be loaded");
    await page.unrouteAll();
    await board.button("Hint").click();
    await expect(board.status).toContainText("Press Hint again");
  });
});
