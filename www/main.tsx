import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { drawPaperOnPrint } from "./features/print/Paper";
import { LanguageChoice } from "./game/languageChoice";
import { Preferences } from "./game/preferences";
import { workOffline } from "./platform/offline";
import { browserServices } from "./platform/services";
import { createApp } from "./shell/app";
import { labelDocument } from "./shell/head";
import { listenForInput, listenForText } from "./shell/input";
import { Page } from "./shell/Page";
import { start } from "./shell/start";
import { msg } from "./wording";

const services = browserServices();
const preferences = new Preferences(services.storage);
const language = new LanguageChoice({ ...services, preferences });
// Set before the engine loads, so that the blank page already has the chosen theme.
effect(() => {
  document.documentElement.dataset.theme = preferences.theme();
});
labelDocument(msg("site-title"), msg("site-description"));

// Safari mishandles a top-level await once a script that loads later imports this one.
void start(language, (runners) => {
  const app = createApp(services, runners, preferences, language);
  const update = signal<() => void>();
  render(<Page app={app} update={update} />, document.body);
  listenForInput(app);
  listenForText(app);
  drawPaperOnPrint(app.printing);
  // Where the browser refuses a service worker, the site still works online.
  workOffline(language.file, (change) => {
    update.value = change;
  }).catch(console.warn);
});
