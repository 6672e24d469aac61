import { type Signal, signal } from "@preact/signals";
import { Activity } from "../engine/activity";
import type { Runners } from "../engine/load";
import type { Loss, Runner } from "../engine/runner";
import { Game, type Strategy } from "../engine/wasm";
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
import { Brush } from "../game/brush";
import { CagePen } from "../game/cagePen";
import { Checking } from "../game/checking";
import { Cursor } from "../game/cursor";
import { Drafts } from "../game/drafts";
import { EXAMPLE_SIDE, FIRST_EXAMPLE } from "../game/examples";
import { Games } from "../game/games";
import type { KeptGame } from "../game/library/keptGame";
import { Library } from "../game/library/library";
import { Times } from "../game/library/times";
import { Mistakes } from "../game/mistakes";
import { Notices } from "../game/notices";
import { Pen } from "../game/pen";
import { Preferences } from "../game/preferences";
import { Spotlight } from "../game/spotlight";
import { Strays } from "../game/strays";
import { Tapping } from "../game/tapping";
import { Timer } from "../game/timer";
import { Typing } from "../game/typing";
import type { Services } from "../platform/services";
import type { Zoom } from "../ui/board/zoom";
import { dialogFor } from "./dialogs";
import { questionBefore, screenFor } from "./screens";
import { Stage } from "./stage";

/** All that outlasts a screen. Only the shell knows this type: a feature names the few that it needs. */
export interface App extends Services {
  bin: Set<KeptGame>;
  board: Board;
  brush: Brush;
  cagePen: CagePen;
  checking: Checking;
  cursor: Cursor;
  drafts: Drafts;
  games: Games;
  library: Library;
  mistakes: Mistakes;
  navigation: Stage;
  notices: Notices;
  opening: Opening;
  pen: Pen;
  preferences: Preferences;
  printing: Printing;
  /** For reading long texts. */
  reader: Runner;
  scanner: Scanner;
  spotlight: Spotlight;
  strategy: Signal<Strategy>;
  strays: Strays;
  /** The name of the technique that was last chosen for practice. */
  studied: Signal<string>;
  tapping: Tapping;
  timer: Timer;
  times: Times;
  typing: Typing;
  watchSettings: WatchSettings;
  wishes: Signal<Wishes>;
  zoom: Zoom;
}

export function createApp(
  services: Services,
  runners: Runners,
  preferences = new Preferences(services.storage),
): App {
  const { clock, device, files, storage } = services;
  const drafts = new Drafts(services.tabStorage);
  const library = new Library(storage, clock);
  const { name, puzzle } = FIRST_EXAMPLE;
  const first =
    library.games.value[0] ??
    library.create(new Game(puzzle, preferences.alphabetFor(EXAMPLE_SIDE)), { name });
  // Firefox puts the request to the player, who should have something to lose by then.
  const board = new Board(library, first, () => storage.askToPersist());
  const notices = new Notices(board.view);
  const onLoss = (loss: Loss): void => notices.showLoss(loss);
  const cursor = new Cursor(board.view);
  const navigation: Stage = new Stage({ board, cursor, notices, preferences }, runners.foreground, {
    screen: (route, scope) => screenFor(app, route, scope),
    dialog: (dialog, scope) => dialogFor(app, dialog, scope),
    question: (route) => questionBefore(app, route),
  });
  const checking = new Checking(board, runners.background, clock, onLoss);
  const games = new Games({ board, clock, library, navigation, preferences });
  const spotlight = new Spotlight(board, cursor);
  const strays = new Strays(board, drafts);
  const brush = new Brush(board, preferences);
  const times = new Times({ board, checking, library, storage });
  const pen = new Pen({ board, brush, cursor, notices, preferences, spotlight, strays });
  const opening = new Opening(
    { board, drafts, files, games, navigation, notices },
    runners.pool.map((runner) => new Activity(runner, onLoss)),
    (text) => (isBackup(text) ? importGames({ library, times }, text) : undefined),
  );
  const isInPlay = (): boolean => {
    const { name, tab } = navigation.screen.value;
    return tab() === "play" && name !== "pause";
  };
  const app: App = {
    ...services,
    board,
    brush,
    checking,
    cursor,
    drafts,
    games,
    library,
    navigation,
    notices,
    opening,
    pen,
    preferences,
    spotlight,
    strays,
    times,
    bin: new Set(),
    cagePen: new CagePen({ board, clock, cursor, drafts, notices }),
    mistakes: new Mistakes(board, checking, preferences),
    printing: new Printing({ board, checking, device }),
    reader: runners.reader,
    scanner: new Scanner(
      { board, cursor, drafts, games, library, navigation },
      runners.loadPictures,
    ),
    strategy: signal<Strategy>("learning"),
    studied: signal("hidden-single"),
    tapping: new Tapping({ board, brush, clock, cursor, pen }),
    timer: new Timer({ board, clock, cursor, device, library }, isInPlay),
    typing: new Typing({ board, clock, cursor, pen, strays }),
    watchSettings: new WatchSettings(),
    wishes: signal(FIRST_WISHES),
    zoom: navigation.zoom,
  };

  const interrupted = unmended(drafts).value;
  navigation.start();
  new Link(app);
  if (interrupted) navigation.go(interrupted);
  else if (pausedGame(drafts).value === board.kept.value.key.value) navigation.go({ to: "pause" });
  return app;
}
