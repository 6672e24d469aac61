import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { loadEngine } from "./engine/load";
import { messageOf } from "./engine/wasm";
import { drawPaperOnPrint } from "./features/print/Paper";
import { Preferences } from "./game/preferences";
import { workOffline } from "./platform/offline";
import { browserServices } from "./platform/services";
import { createApp } from "./shell/app";
import { listenForInput } from "./shell/input";
import { Page } from "./shell/Page";

// Safari mishandles a top-level await once a script that loads later imports this one.
start().catch(showFailure);

async function start(): Promise<void> {
  const services = browserServices();
  const preferences = new Preferences(services.storage);
  // Before the engine has loaded, so that the wait is not in the other theme.
  effect(() => {
    document.documentElement.dataset.theme = preferences.theme();
  });
  const app = createApp(services, await loadEngine(), preferences);
  const update = signal<() => void>();
  render(<Page app={app} update={update} />, document.body);
  listenForInput(app);
  drawPaperOnPrint(app.printing);
  // Where the browser refuses a service worker, the site still works online.
  workOffline((change) => {
    update.value = change;
  }).catch(console.warn);
}

function showFailure(error: unknown): void {
  render(
    <div class="failure" role="alert">
      <h1>Hexadoku could not start</h1>
      <p>Its solver needs WebAssembly, which did not load. {messageOf(error)}</p>
      <p>
        Reload the page, or try another browser. A strict security mode or an extension may be
        blocking it. Your saved puzzles are untouched.
      </p>
    </div>,
    document.body,
  );
}
