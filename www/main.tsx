import { render } from "preact";
import { App } from "./components/App";
import { loadEngine } from "./platform/engine";
import { workOffline } from "./platform/offline";
import { AppContext, AppState } from "./state/app";
import { messageOf } from "./state/wording";

try {
  const app = new AppState(await loadEngine());
  render(
    <AppContext.Provider value={app}>
      <App />
    </AppContext.Provider>,
    document.body,
  );
  // Where the browser refuses a service worker, the site still works online.
  workOffline((update) => {
    app.update.value = update;
  }).catch(console.warn);
} catch (error) {
  render(
    <div class="failure" role="alert">
      <h1>Hexadoku could not start</h1>
      <p>Its solver needs WebAssembly, which did not load: {messageOf(error)}.</p>
      <p>
        Reload the page, or try another browser. A strict security mode or an extension may be
        blocking it. Your saved puzzles are untouched.
      </p>
    </div>,
    document.body,
  );
}
