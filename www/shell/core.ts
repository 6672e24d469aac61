// What the page and an embedded board both have: a game, and the means to play it.

import { Foresight } from "../engine/foresight";
import type { Runners } from "../engine/load";
import type { Runner } from "../engine/runner";
import { lookAhead } from "../features/hint/asking";
import type { Board } from "../game/board";
import { Brush } from "../game/brush";
import { CagePen } from "../game/cagePen";
import { Checking } from "../game/checking";
import { Cursor } from "../game/cursor";
import { Drafts } from "../game/drafts";
import { Games } from "../game/games";
import type { Library } from "../game/library/library";
import { Mistakes } from "../game/mistakes";
import { Notices } from "../game/notices";
import { Pen } from "../game/pen";
import type { Preferences } from "../game/preferences";
import { Spotlight } from "../game/spotlight";
import { Strays } from "../game/strays";
import { Tally } from "../game/tally";
import { Tapping } from "../game/tapping";
import { Timer } from "../game/timer";
import { Typing } from "../game/typing";
import type { Services } from "../platform/services";
import type { Zoom } from "../ui/board/zoom";
import { type Repertoire, Stage } from "./stage";

interface Foundations extends Services {
  board: Board;
  /** Whether there is an Edit in which clues can be changed. */
  hasEdit: boolean;
  library: Library;
  preferences: Preferences;
}

export interface Core extends Foundations {
  brush: Brush;
  cagePen: CagePen;
  checking: Checking;
  cursor: Cursor;
  drafts: Drafts;
  games: Games;
  mistakes: Mistakes;
  navigation: Stage;
  notices: Notices;
  pen: Pen;
  pool: Runner[];
  spotlight: Spotlight;
  strays: Strays;
  tally: Tally;
  tapping: Tapping;
  timer: Timer;
  typing: Typing;
  zoom: Zoom;
}

export function createCore(given: Foundations, runners: Runners, repertoire: Repertoire): Core {
  const { board, clock, device, hasEdit, library, preferences } = given;
  const drafts = new Drafts(given.tabStorage);
  const notices = new Notices(board.view);
  const cursor = new Cursor(board.view);
  const foresight = new Foresight(runners.foreground, runners.background, (action) =>
    clock.after(0, action),
  );
  const navigation = new Stage({ board, cursor, notices, preferences }, foresight, repertoire);
  const checking = new Checking(board, runners.background, clock, (loss) => notices.showLoss(loss));
  lookAhead({ board, checking }, foresight, clock);
  const games = new Games({ board, clock, library, navigation, preferences });
  const spotlight = new Spotlight(board, cursor);
  const strays = new Strays(board, drafts);
  const brush = new Brush(board, preferences);
  const pen = new Pen({ board, brush, cursor, hasEdit, notices, preferences, spotlight, strays });
  const isInPlay = (): boolean => {
    const { name, tab } = navigation.screen.value;
    return tab() === "play" && name !== "pause";
  };
  return {
    ...given,
    brush,
    checking,
    cursor,
    drafts,
    games,
    navigation,
    notices,
    pen,
    pool: runners.pool,
    spotlight,
    strays,
    cagePen: new CagePen({ board, clock, cursor, drafts, notices }),
    mistakes: new Mistakes(board, checking, preferences),
    tally: new Tally({ board, checking, drafts, library }),
    tapping: new Tapping({ board, brush, clock, cursor, pen }),
    timer: new Timer({ board, clock, cursor, device, library }, isInPlay),
    typing: new Typing({ board, clock, cursor, pen, strays }),
    zoom: navigation.zoom,
  };
}
