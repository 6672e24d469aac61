import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { loadEngine } from "./engine/load";
import { drawPaperOnPrint } from "./features/print/Paper";
import { Preferences } from "./game/preferences";
import { workOffline } from "./platform/offline";
import { browserServices } from "./platform/services";
import { createApp } from "./shell/app";
import { showEngineFailure } from "./shell/failure";
import { listenForInput, listenForText } from "./shell/input";
import { Page } from "./shell/Page";
import { loadLanguage } from "./wording/load";

// Safari mishandles a top-level await once a script that loads later imports this one.
start().catch(showEngineFailure);

async function start(): Promise<void> {
  const services = browserServices();
  const preferences = new Preferences(services.storage);
  // Set before the engine loads, so that the blank page already has the chosen theme.
  effect(() => {
    document.documentElement.dataset.theme = preferences.theme();
  });
  const [runners] = await Promise.all([loadEngine(), loadLanguage()]);
  const app = createApp(services, runners, preferences);
  const update = signal<() => void>();
  render(<Page app={app} update={update} />, document.body);
  listenForInput(app);
  listenForText(app);
  drawPaperOnPrint(app.printing);
  // Where the browser refuses a service worker, the site still works online.
  workOffline((change) => {
    update.value = change;
  }).catch(console.warn);
}
