import { effect, type Signal, signal } from "@preact/signals";
import { Activity } from "../engine/activity";
import type { Runners } from "../engine/load";
import type { Runner } from "../engine/runner";
import { Game } from "../engine/wasm";
import { FIRST_WISHES, type Wishes } from "../features/generate/generating";
import { importGames, isBackup } from "../features/library/backup";
import { Link } from "../features/open/link";
import { unmended } from "../features/open/mending";
import { Opening } from "../features/open/opening";
import { pausedGame } from "../features/play/paused";
import { Printing } from "../features/print/printing";
import { Scanner } from "../features/scan/scanner";
import { WatchSettings } from "../features/watch/settings";
import { Board } from "../game/board";
import { Dailies } from "../game/dailies";
import { EXAMPLE_SIDE, FIRST_EXAMPLE } from "../game/examples";
import { LanguageChoice } from "../game/languageChoice";
import type { KeptGame } from "../game/library/keptGame";
import { Library } from "../game/library/library";
import { Times } from "../game/library/times";
import { Preferences } from "../game/preferences";
import type { Services } from "../platform/services";
import { closeOverlaysOnBack } from "./back";
import { type Core, createCore } from "./core";
import { dialogFor } from "./dialogs";
import { questionBefore, screenFor } from "./screens";

/** All that outlasts a screen. Only the shell knows this type: a feature names the few that it needs. */
export interface App extends Core {
  bin: Set<KeptGame>;
  dailies: Dailies;
  language: LanguageChoice;
  opening: Opening;
  printing: Printing;
  /** For reading long texts. */
  reader: Runner;
  scanner: Scanner;
  /** The name of the technique that was last chosen for practice. */
  studied: Signal<string>;
  times: Times;
  watchSettings: WatchSettings;
  wishes: Signal<Wishes>;
}

export function createApp(
  services: Services,
  runners: Runners,
  preferences = new Preferences(services.storage),
  language = new LanguageChoice({ ...services, preferences }),
): App {
  const { clock, storage } = services;
  const library = new Library(storage, clock);
  const { name, puzzle } = FIRST_EXAMPLE;
  const first =
    library.games.value[0] ??
    library.create(new Game(puzzle, preferences.alphabetFor(EXAMPLE_SIDE)), {
      name,
      tally: { hints: 0, mistakes: 0 },
    });
  // Firefox prompts the player about lasting storage, so it is not asked for until the first move.
  const board = new Board(library, first, () => storage.askToPersist());
  const core = createCore({ ...services, board, hasEdit: true, library, preferences }, runners, {
    screen: (route, scope) => screenFor(app, route, scope),
    dialog: (dialog, scope) => dialogFor(app, dialog, scope),
    question: (route) => questionBefore(app, route),
  });
  const { drafts, navigation, notices } = core;
  const times = new Times(core);
  const app: App = {
    ...core,
    language,
    times,
    bin: new Set(),
    dailies: new Dailies({ ...core, times }),
    opening: new Opening(
      core,
      runners.pool.map((runner) => new Activity(runner, (loss) => notices.showLoss(loss))),
      (text) => (isBackup(text) ? importGames({ library, times }, text) : undefined),
    ),
    printing: new Printing(core),
    reader: runners.reader,
    scanner: new Scanner(core, runners.loadPictures),
    studied: signal("hidden-single"),
    watchSettings: new WatchSettings(),
    wishes: signal(FIRST_WISHES),
  };

  const interrupted = unmended(drafts).value;
  navigation.start();
  new Link(app);
  if (interrupted) navigation.go(interrupted);
  else if (pausedGame(drafts).value === board.kept.value.key.value) navigation.go({ to: "pause" });
  closeOverlaysOnBack(app);
  effect(() => {
    const trouble = language.trouble.value;
    if (!trouble) return undefined;
    notices.show(trouble);
    return () => notices.latest.peek() === trouble && notices.clear();
  });
  return app;
}
