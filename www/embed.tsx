import { render } from "preact";
import { readLink } from "./engine/wasm";
import { LanguageChoice } from "./game/languageChoice";
import { Preferences, THEMES } from "./game/preferences";
import { browserServices } from "./platform/services";
import { lastingStore } from "./platform/storage";
import { createEmbed } from "./shell/embed/app";
import { Masthead } from "./shell/embed/Masthead";
import { Frame } from "./shell/Frame";
import { showFailure } from "./shell/failure";
import { labelDocument } from "./shell/head";
import { listenForInput } from "./shell/input";
import { start } from "./shell/start";
import { msg } from "./wording";

// The page's own games may be solved or half edited, so embedded ones are kept apart.
const services = browserServices("embed:");
const { address, device } = services;
const fragment = address.fragment();
const pairs = new URLSearchParams(fragment);
document.documentElement.dataset.theme = THEMES.find((each) => each === pairs.get("theme"));
address.onChange(() => location.reload());
labelDocument(msg("embed-title"));

// The setting is the full page's. The tab's storage is not used, for all its boards share that.
const preferences = new Preferences(lastingStore());
void start(new LanguageChoice({ address, device, preferences }), (runners) => {
  const link = readLink(fragment);
  const [puzzle] = link.kind === "read" ? link.puzzles : [];
  if (!puzzle) {
    const cause = link.kind === "refused" ? link.refusal.message : msg("embed-no-puzzle");
    return showFailure(msg("embed-failed"), cause);
  }
  const core = createEmbed(services, runners, puzzle, pairs.get("hints") === "1");
  const { board, library } = core;
  const masthead = <Masthead board={board} library={library} language={address.language()} />;
  render(<Frame stage={core.navigation} isCompact masthead={masthead} />, document.body);
  listenForInput(core);
});
