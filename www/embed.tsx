import { render } from "preact";
import { loadEngine } from "./engine/load";
import { readLink } from "./engine/wasm";
import { THEMES } from "./game/preferences";
import { browserServices } from "./platform/services";
import { createEmbed } from "./shell/embed/app";
import { Masthead } from "./shell/embed/Masthead";
import { Frame } from "./shell/Frame";
import { showEngineFailure, showFailure } from "./shell/failure";
import { listenForInput } from "./shell/input";
import { loadLanguage } from "./wording/load";

start().catch(showEngineFailure);

async function start(): Promise<void> {
  // The page's own games may be solved or half edited, so embedded ones are kept apart.
  const services = browserServices("embed:");
  const fragment = services.address.fragment();
  const pairs = new URLSearchParams(fragment);
  document.documentElement.dataset.theme = THEMES.find((each) => each === pairs.get("theme"));
  services.address.onChange(() => location.reload());

  const [runners] = await Promise.all([loadEngine(), loadLanguage()]);
  const link = readLink(fragment);
  const [puzzle] = link.kind === "read" ? link.puzzles : [];
  if (!puzzle) {
    const cause = link.kind === "refused" ? link.refusal.message : "Its address has no puzzle.";
    return showFailure("This puzzle cannot be shown", cause);
  }
  const core = createEmbed(services, runners, puzzle, pairs.get("hints") === "1");
  const masthead = <Masthead board={core.board} library={core.library} />;
  render(<Frame stage={core.navigation} isCompact masthead={masthead} />, document.body);
  listenForInput(core);
}
