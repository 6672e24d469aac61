// Drives the system's WebKitGTK over plain WebDriver, on a virtual screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { SYSTEM_PYTHON } from "../../../scripts/lib/browser.mjs";
import { expectSoon } from "./tab.js";

const WINDOW = fileURLToPath(new URL("webkit_window.py", import.meta.url));
const NAMED_KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Delete: "\uE017",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts the screen and the WebDriver server. The browser ends with its screen. */
async function startServer() {
  const stdio = ["ignore", "pipe", "ignore"];
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "2560x1600x24"], { stdio });
  const [display] = await once(createInterface(screen.stdout), "line");
  const port = await freePort();
  // The name of the printer is translated.
  const env = {
    DISPLAY: `:${display}`,
    GDK_BACKEND: "x11",
    GTK_PRINT_BACKENDS: "file",
    LC_ALL: "C.UTF-8",
  };
  const server = spawn("WebKitWebDriver", [`--port=${port}`], {
    stdio,
    env: { ...process.env, ...env },
  });
  const stop = () => {
    process.off("exit", stop);
    server.kill();
    screen.kill();
  };
  process.on("exit", stop);
  const url = `http://127.0.0.1:${port}`;
  await expectSoon(() => fetch(`${url}/status`).then(({ ok }) => ok, String)).toBe(true);
  return { url, stop, log: createInterface(server.stdout) };
}

async function send(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export async function webKitGtkDriver() {
  const server = await startServer();
  const errors = [];
  server.log.on("line", (line) => line.startsWith("Page error:") && errors.push(line));
  const { sessionId } = await send("POST", `${server.url}/session`, {
    capabilities: {
      alwaysMatch: { "webkitgtk:browserOptions": { binary: SYSTEM_PYTHON, args: [WINDOW] } },
    },
  });
  const session = `${server.url}/session/${sessionId}`;
  const post = (path, body = {}) => send("POST", `${session}/${path}`, body);
  const act = (type, actions) => post("actions", { actions: [{ id: type, type, actions }] });
  const evaluate = (script, argument = null) =>
    post("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] });

  return {
    errors,
    evaluate,
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    resize: (size) => post("window/rect", size),
    clickAt: (point) =>
      act("pointer", [
        { type: "pointerMove", ...point },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    holdAt: (point) =>
      act("pointer", [
        { type: "pointerMove", ...point },
        { type: "pointerDown", button: 0 },
      ]),
    release: () => act("pointer", [{ type: "pointerUp", button: 0 }]),
    press: (key) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: NAMED_KEYS[key] ?? key })),
      ),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    async pdf(format) {
      const folder = mkdtempSync(join(tmpdir(), "hexadoku-"));
      const path = join(folder, "page.pdf");
      try {
        await evaluate((order) => window.webkit.messageHandlers.print.postMessage(order), {
          format,
          path,
        });
        await expectSoon(() => readFileSync(path, { encoding: "latin1", flag: "a+" })).toContain(
          "%%EOF",
        );
        return readFileSync(path);
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
    close: () => send("DELETE", session).finally(server.stop),
  };
}
