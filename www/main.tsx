import { render } from "preact";
import { App } from "./components/App";
import { loadEngine } from "./platform/engine";
import { AppContext, AppState } from "./state/app";
import { JobRunner } from "./worker/runner";

try {
  const app = new AppState(new JobRunner(await loadEngine()));
  render(
    <AppContext.Provider value={app}>
      <App />
    </AppContext.Provider>,
    document.body,
  );
} catch (error) {
  render(
    <p class="failure" role="alert">
      Hexadoku could not start its solver, which needs WebAssembly. Reload the page, or try another
      browser. ({String(error)})
    </p>,
    document.body,
  );
}
